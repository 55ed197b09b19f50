format: 1
id: state-trigger-uses-the-stack
title: Emperor Crocodile's sacrifice is a triggered ability, so its controller can respond
rules:
  2008-10: ["420.1"]
  2026-04: ["704.1a"]
notes: >-
  The Bears die to a state-based action. The Crocodile's condition is on its card and not in the
  rules' list, so it waits on the stack.
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
    hand: [Unsummon]
    battlefield: [Emperor Crocodile, Grizzly Bears, Island]
steps:
  - cast: Shock
    by: Alex
    targets: [Grizzly Bears]
  - resolve: top
  - expect:
      game: {stack: [Emperor Crocodile]}
      cards:
        Emperor Crocodile: {zone: battlefield}
branches:
  - name: no-response
    steps:
      - resolve: all
      - expect:
          cards:
            Emperor Crocodile: {zone: graveyard}
  - name: saved
    steps:
      - cast: Unsummon
        by: Bianca
        targets: [Emperor Crocodile]
      - resolve: all
      - expect:
          cards:
            Emperor Crocodile: {zone: hand}
