format: 1
id: royal-role-token
title: A Royal Role gives +1/+1 and ward {1}
rules:
  2026-04: ["111.10m"]
players:
  - name: Alex
    hand: [Royal Treatment]
    battlefield: [Forest, Grizzly Bears]
  - name: Bianca
    hand: [Lightning Bolt]
    battlefield: [Mountain]
steps:
  - {cast: Royal Treatment, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - {cast: Lightning Bolt, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
    choices:
      - {by: Bianca, accept: false, if_asked: true}
  - expect: {cards: {Grizzly Bears: {zone: battlefield, power: 3, toughness: 3, damage: 0}}}
