format: 1
id: lands-tap-to-pay-during-resolution
title: A player may tap lands to pay while Disruptive Pitmage's ability resolves, and the spell is countered only if they don't pay
rules:
  2026-04: ["117.1d", "118.2", "118.12a"]
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [3 Forest]
  - name: Bianca
    battlefield: [Disruptive Pitmage]
steps:
  - {cast: Grizzly Bears, by: Alex}
  - {activate: Disruptive Pitmage, by: Bianca, targets: [Grizzly Bears]}
branches:
  - name: pays
    steps:
      - resolve: all
        choices:
          - {by: Alex, accept: true}
      - expect: {cards: {Grizzly Bears: {zone: battlefield}}, count: [{name: Forest, tapped: true, is: 3}]}
  - name: declines
    steps:
      - resolve: all
        choices:
          - {by: Alex, accept: false}
      - expect: {cards: {Grizzly Bears: {zone: graveyard}}, count: [{name: Forest, tapped: true, is: 2}]}
