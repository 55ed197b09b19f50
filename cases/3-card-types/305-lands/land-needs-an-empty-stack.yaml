format: 1
id: land-needs-an-empty-stack
title: A land cannot be played while a spell is waiting to resolve
rules:
  2008-10: ["212.6b"]
  2026-04: ["305.1", "116.2a"]
players:
  - name: Alex
    hand: [Forest, Shock]
    battlefield: [Mountain]
  - name: Bianca
steps:
  - cast: Shock
    by: Alex
    targets: [Bianca]
  - play: Forest
    by: Alex
    refused: true
  - resolve: all
  - play: Forest
    by: Alex
  - expect:
      cards:
        Forest: {zone: battlefield}
