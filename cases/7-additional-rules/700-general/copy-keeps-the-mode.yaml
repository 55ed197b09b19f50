format: 1
id: copy-keeps-the-mode
title: A copy of a modal spell has the same mode
rules:
  2026-04: ["700.2g"]
players:
  - name: Alex
    battlefield: [Mountain, Plains, 2 Island]
    hand: [Boros Charm, Twincast]
  - name: Bianca
steps:
  - {cast: Boros Charm, by: Alex, targets: [Bianca], modes: [1]}
  - {cast: Twincast, by: Alex, targets: [Boros Charm]}
  - resolve: all
    choices:
      - {by: Alex, accept: false, if_asked: true}
      - {by: Alex, pick: [Bianca], if_asked: true}
  - expect:
      players: {Bianca: {life: 12}}
