format: 1
id: phased-out-leaves-with-its-owner
title: A phased-out permanent leaves the game with its owner
rules:
  2026-04: ["702.26k"]
players:
  - name: Alex
    battlefield: [2 Island]
    hand: [Reality Ripple]
  - name: Bianca
    battlefield: [Grizzly Bears]
  - name: Carissa
steps:
  - {cast: Reality Ripple, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - concede: Bianca
  - expect:
      cards: {Grizzly Bears: {zone: gone}}
