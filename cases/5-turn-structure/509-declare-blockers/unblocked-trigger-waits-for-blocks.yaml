format: 1
id: unblocked-trigger-waits-for-blocks
title: Abyssal Nightstalker triggers in the declare blockers step if unblocked, and never if its blocker is removed
rules:
  2026-04: ["509.3g", "508.3f"]
players:
  - name: Alex
    hand: [Unsummon]
    battlefield: [Abyssal Nightstalker, Island]
  - name: Bianca
    hand: [Forest]
    battlefield: [Grizzly Bears]
steps:
  - {attack: {Abyssal Nightstalker: Bianca}, by: Alex}
  - expect:
      game: {stack: 0}
branches:
  - name: unblocked
    steps:
      - {block: {}, by: Bianca}
      - expect:
          game: {step: blockers, stack: [Abyssal Nightstalker]}
  - name: blocker-removed
    steps:
      - {block: {Grizzly Bears: Abyssal Nightstalker}, by: Bianca}
      - {cast: Unsummon, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - advance: end-combat
      - expect:
          players: {Bianca: {hand: [Forest, Grizzly Bears]}}
