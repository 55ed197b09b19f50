format: 1
id: controller-sees-ponder
title: Both players see the cards that a controlled player looks at with Ponder
rules:
  2024-02: ["720.4"]
  2026-04: ["723.4"]
examples: [controller-sees-ponder]
notes: >-
  Bianca draws Ponder for the turn. Both see the three cards while they are ordered, and the one that
  is drawn. Neither sees the fourth.
players:
  - {name: Alex, battlefield: [Mindslaver, 4 Plains]}
  - name: Bianca
    battlefield: [Island]
    library: [Ponder, {card: Island, as: top Island}, Swamp, Forest, Mountain]
  - name: Carissa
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
      - by: Bianca
        decided_by: Alex
        order: [Forest, top Island, Swamp]
        expect:
          cards:
            top Island: {visible_to: [Alex, Bianca]}
            Swamp: {visible_to: [Alex, Bianca]}
            Forest: {visible_to: [Alex, Bianca]}
            Mountain: {visible_to: []}
      - {by: Bianca, decided_by: Alex, accept: false}
  - expect:
      players:
        Bianca: {hand: [Forest], library: [top Island, Swamp, Mountain]}
      cards:
        Forest: {visible_to: [Alex, Bianca]}
