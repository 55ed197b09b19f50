format: 1
id: hand-may-exceed-seven-until-cleanup
title: A player holds nine cards until cleanup, and keeps them all with no maximum hand size
rules:
  2026-04: ["402.2"]
players:
  - name: Alex
    hand: [Divination, Reliquary Tower, 6 Forest]
    battlefield: [3 Island]
    library: [Grizzly Bears, Hill Giant]
  - name: Bianca
steps:
  - {cast: Divination, by: Alex}
  - resolve: all
  - expect:
      players: {Alex: {hand: 9}}
branches:
  - name: usual-maximum
    steps:
      - advance: {turn: Bianca, step: upkeep}
        choices:
          - {by: Alex, pick: [Grizzly Bears, Hill Giant]}
      - expect:
          players: {Alex: {hand: 7}}
  - name: no-maximum
    steps:
      - {play: Reliquary Tower, by: Alex}
      - advance: {turn: Bianca, step: upkeep}
      - expect:
          players: {Alex: {hand: 8}}
