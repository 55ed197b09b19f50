format: 1
id: flash-creature-on-the-other-turn
title: A creature with flash can be cast in the opponent's turn
rules:
  2026-04: ["702.8a"]
players:
  - name: Alex
  - name: Bianca
    battlefield: [3 Forest]
    hand: [Pouncing Cheetah, Grizzly Bears]
steps:
  - cast: Grizzly Bears
    by: Bianca
    no_control: "Only flash tells the two creatures apart, and the other one is cast."
    refused: true
  - {cast: Pouncing Cheetah, by: Bianca}
  - resolve: all
  - expect:
      cards: {Pouncing Cheetah: {zone: battlefield}}
