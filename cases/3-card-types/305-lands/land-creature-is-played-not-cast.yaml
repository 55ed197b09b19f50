format: 1
id: land-creature-is-played-not-cast
title: Dryad Arbor cannot be cast as a creature spell, and is played without using the stack
rules:
  2008-10: ["212.6j"]
  2026-04: ["305.9", "300.2a"]
players:
  - name: Alex
    hand: [Dryad Arbor]
    battlefield: [Forest]
  - name: Bianca
steps:
  - cast: Dryad Arbor
    by: Alex
    refused: true
    no_control: A land can never be cast
  - play: Dryad Arbor
    by: Alex
  - expect:
      game: {stack: 0}
      cards:
        Dryad Arbor: {zone: battlefield}
