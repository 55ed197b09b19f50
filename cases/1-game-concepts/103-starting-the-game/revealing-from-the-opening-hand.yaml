format: 1
id: revealing-from-the-opening-hand
title: Chancellor of the Dross drains in the first upkeep only if it is revealed from the opening hand, and stays in hand
rules:
  2026-04: ["103.6b", "103.6"]
game: {step: pregame, shuffle: false}
players:
  - name: Alex
    library: [Chancellor of the Dross, 59 Swamp]
  - name: Bianca
    library: [60 Island]
branches:
  - name: revealed
    steps:
      - advance: upkeep
        choices:
          - {by: Alex, accept: true}
      - resolve: all
      - expect: {players: {Alex: {life: 23, hand: 7}, Bianca: {life: 17}}}
  - name: not revealed
    steps:
      - advance: upkeep
        choices:
          - {by: Alex, accept: false}
      - resolve: all
      - expect: {players: {Bianca: {life: 20}}}
