format: 1
id: copy-keeps-the-mode
title: A copy of a modal spell has the same mode
rules:
  2026-04: ["700.2g"]
players:
  - name: Alex
    battlefield: [Mountain, Plains, 4 Island]
    hand: [Boros Charm, {card: "Naru Meha, Master Wizard", as: naru}]
  - name: Bianca
steps:
  - {cast: Boros Charm, by: Alex, targets: [Bianca], modes: [1]}
  - {cast: naru, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: false, if_asked: true}
      - {by: Alex, pick: [Bianca], if_asked: true}
  - expect:
      players: {Bianca: {life: 12}}
