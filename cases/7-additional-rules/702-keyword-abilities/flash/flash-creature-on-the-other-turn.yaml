format: 1
id: flash-creature-on-the-other-turn
title: A creature with flash can be cast in the opponent's turn
rules:
  2026-04: ["702.8a"]
players:
  - name: Alex
  - name: Bianca
    battlefield: [2 Forest]
    hand: [Ashcoat Bear, Grizzly Bears]
steps:
  - cast: Grizzly Bears
    by: Bianca
    no_control: "Only flash tells the two bears apart, and the other one is cast."
    refused: true
  - {cast: Ashcoat Bear, by: Bianca}
  - resolve: all
  - expect:
      cards: {Ashcoat Bear: {zone: battlefield}}
