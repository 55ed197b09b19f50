format: 1
id: only-a-land-card-is-played-as-a-land
title: The land play puts a land creature straight onto the battlefield, and no other creature card
rules:
  2008-10: ["212.6a"]
  2026-04: ["305.1"]
notes: >-
  The attempt with Grizzly Bears does not use up the turn's land play, so Dryad Arbor can follow it.
players:
  - name: Alex
    hand: [Grizzly Bears, Dryad Arbor]
  - name: Bianca
steps:
  - play: Grizzly Bears
    by: Alex
    refused: true
    no_control: It can never be played as a land; Dryad Arbor is played at the same moment
  - play: Dryad Arbor
    by: Alex
  - expect:
      game: {stack: 0, priority: Alex}
      cards:
        Grizzly Bears: {zone: hand}
        Dryad Arbor: {zone: battlefield}
