format: 1
id: spell-until-it-resolves
title: A creature card can be countered while it is on the stack, and no longer once it has resolved
rules:
  2008-10: ["213.1", "213.3"]
  2026-04: ["112.1"]
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [2 Forest]
  - name: Bianca
    hand: [Counterspell]
    battlefield: [2 Island]
steps:
  - cast: Grizzly Bears
    by: Alex
branches:
  - name: on-the-stack
    steps:
      - cast: Counterspell
        by: Bianca
        targets: [Grizzly Bears]
      - resolve: all
      - expect:
          game: {stack: 0}
          cards:
            Grizzly Bears: {zone: graveyard}
  - name: resolved
    steps:
      - resolve: all
      - cast: Counterspell
        by: Bianca
        targets: [Grizzly Bears]
        refused: true
