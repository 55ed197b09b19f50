format: 1
id: others-enter-tapped
title: Under Orb of Dreams, another player's creature is tapped as it arrives
rules:
  2008-10: ["419.1c"]
  2026-04: ["614.1d"]
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [2 Forest]
  - name: Bianca
    battlefield: [Orb of Dreams]
steps:
  - cast: Grizzly Bears
    by: Alex
  - resolve: top
  - expect:
      game: {stack: 0}
      cards:
        Grizzly Bears: {zone: battlefield, tapped: true}
