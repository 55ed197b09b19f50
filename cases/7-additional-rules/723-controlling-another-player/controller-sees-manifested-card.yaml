format: 1
id: controller-sees-manifested-card
title: A player's controller sees a card that she manifests during the turn
rules:
  2024-02: ["720.4"]
  2026-04: ["723.4"]
examples: [controller-sees-manifested-card]
notes: >-
  Bianca draws the Swamp. Nobody may look at the Forest under it until it is her face-down creature.
players:
  - {name: Alex, battlefield: [Mindslaver, 4 Island]}
  - name: Bianca
    hand: [Soul Summons]
    battlefield: [2 Plains]
    library: [Swamp, Forest, Mountain]
  - name: Carissa
steps:
  - activate: Mindslaver
    by: Alex
    targets: [Bianca]
  - resolve: all
  - advance: {turn: Bianca, step: main-1}
  - expect:
      cards:
        Forest: {visible_to: []}
  - cast: Soul Summons
    by: Bianca
    decided_by: Alex
  - resolve: all
  - expect:
      cards:
        Forest: {controller: Bianca, face_down: true, power: 2, toughness: 2, visible_to: [Alex, Bianca]}
