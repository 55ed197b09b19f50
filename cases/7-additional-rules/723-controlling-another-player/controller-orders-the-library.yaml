format: 1
id: controller-orders-the-library
title: A player's controller orders the cards of her Ponder and decides on the shuffle
rules:
  2024-02: ["720.5"]
  2026-04: ["723.5"]
notes: >-
  Bianca draws Ponder for the turn. Alex puts the Forest on top and does not shuffle, so she draws it.
players:
  - {name: Alex, battlefield: [Mindslaver, 4 Plains]}
  - name: Bianca
    battlefield: [Island]
    library: [Ponder, Serra Angel, Swamp, Forest, Mountain]
steps:
  - activate: Mindslaver
    by: Alex
    targets: [Bianca]
  - resolve: all
  - advance: {turn: Bianca, step: main-1}
  - cast: Ponder
    by: Bianca
    decided_by: Alex
  - resolve: all
    choices:
      - {by: Bianca, decided_by: Alex, order: [Forest, Swamp, Serra Angel]}
      - {by: Bianca, decided_by: Alex, accept: false}
  - expect:
      players:
        Bianca: {hand: [Forest], library: [Swamp, Serra Angel, Mountain]}
