format: 1
id: unblocked-trigger-waits-for-blocks
title: Murk Dwellers triggers in the declare blockers step if unblocked, and never if its blocker is removed
rules:
  2026-04: ["509.3g", "508.3f"]
players:
  - name: Alex
    hand: [Unsummon]
    battlefield: [Murk Dwellers, Island]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {attack: {Murk Dwellers: Bianca}, by: Alex}
  - expect:
      game: {stack: 0}
branches:
  - name: unblocked
    steps:
      - {block: {}, by: Bianca}
      - expect:
          game: {step: blockers, stack: [Murk Dwellers]}
  - name: blocker-removed
    steps:
      - {block: {Grizzly Bears: Murk Dwellers}, by: Bianca}
      - {cast: Unsummon, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - advance: end-combat
      - expect:
          players: {Bianca: {hand: [Grizzly Bears]}}
          cards: {Murk Dwellers: {power: 2}}
