format: 1
id: no-priority-in-untap-or-cleanup
title: After the end step, the next time anyone has priority is the next player's upkeep
rules:
  2026-04: ["500.3", "502.4", "514.3", "503.1"]
game: {step: end}
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
    hand: [Lightning Bolt]
    battlefield: [{card: Mountain, tapped: true}]
steps:
  - pass: Alex
  - pass: Bianca
  - expect:
      game: {turn: Bianca, step: upkeep, priority: Bianca}
      cards: {Bianca's Mountain: {tapped: false}}
