format: 1
id: no-mana-from-the-controller
title: A controller's lands cannot pay for the controlled player's spell
rules:
  2024-02: ["720.5a"]
  2026-04: ["723.5a"]
notes: >-
  Alex has an untapped Mountain, but Shock has to wait until Bianca has one of her own.
players:
  - {name: Alex, battlefield: [Mindslaver, 5 Mountain]}
  - {name: Bianca, hand: [Shock, Mountain]}
steps:
  - activate: Mindslaver
    by: Alex
    targets: [Bianca]
  - resolve: all
  - advance: {turn: Bianca, step: main-1}
  - cast: Shock
    by: Bianca
    decided_by: Alex
    targets: [Bianca]
    refused: true
  - play: Bianca's Mountain
    by: Bianca
    decided_by: Alex
  - cast: Shock
    by: Bianca
    decided_by: Alex
    targets: [Bianca]
  - expect:
      cards:
        Bianca's Mountain: {tapped: true}
