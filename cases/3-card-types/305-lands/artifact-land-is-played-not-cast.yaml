format: 1
id: artifact-land-is-played-not-cast
title: An artifact land cannot be cast, and playing it uses the turn's land play
rules:
  2008-10: ["212.6j"]
  2026-04: ["305.9", "300.2a"]
players:
  - name: Alex
    hand: [Seat of the Synod, Forest]
  - name: Bianca
branches:
  - name: as-the-land-play
    steps:
      - cast: Seat of the Synod
        by: Alex
        refused: true
        no_control: A land can never be cast
      - play: Seat of the Synod
        by: Alex
      - expect:
          game: {stack: 0}
          cards:
            Seat of the Synod: {zone: battlefield}
  - name: after-the-land-play
    steps:
      - play: Forest
        by: Alex
      - play: Seat of the Synod
        by: Alex
        refused: true
      - cast: Seat of the Synod
        by: Alex
        refused: true
        no_control: A land can never be cast
