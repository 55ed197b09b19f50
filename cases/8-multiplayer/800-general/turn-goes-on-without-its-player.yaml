format: 1
id: turn-goes-on-without-its-player
title: A turn whose player has left still has its end step and its cleanup
rules:
  2014-07: ["800.4h"]
  2026-04: ["800.4j"]
notes: >-
  Ball Lightning is sacrificed in Alex's end step, and the Angel's damage wears off in his cleanup.
players:
  - {name: Alex, hand: [Shock], battlefield: [Mountain]}
  - {name: Bianca, battlefield: [Serra Angel]}
  - {name: Carissa, battlefield: [Ball Lightning]}
steps:
  - cast: Shock
    by: Alex
    targets: [Serra Angel]
  - resolve: all
  - concede: Alex
branches:
  - name: end-step
    steps:
      - advance: end
      - expect:
          game: {turn: Alex, stack: [Ball Lightning]}
          cards:
            Serra Angel: {damage: 2}
  - name: next-turn
    steps:
      - advance: {turn: Bianca, step: upkeep}
      - expect:
          cards:
            Serra Angel: {damage: 0}
            Ball Lightning: {zone: graveyard}
