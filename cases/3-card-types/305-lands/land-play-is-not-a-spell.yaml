format: 1
id: land-play-is-not-a-spell
title: Playing a land does not trigger Rhystic Study, though casting a creature does
rules:
  2008-10: ["212.6a"]
  2026-04: ["305.1"]
players:
  - name: Alex
    hand: [Forest, Llanowar Elves]
  - name: Bianca
    battlefield: [Rhystic Study]
steps:
  - play: Forest
    by: Alex
  - expect:
      game: {stack: 0}
      cards:
        Forest: {zone: battlefield}
  - cast: Llanowar Elves
    by: Alex
  - expect:
      game: {stack: 2}
