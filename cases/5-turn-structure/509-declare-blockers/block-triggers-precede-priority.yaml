format: 1
id: block-triggers-precede-priority
title: A blocker's trigger is on the stack when the active player gets priority
rules:
  2026-04: ["509.1i", "509.2a", "509.3a"]
players:
  - name: Alex
    battlefield: [Hill Giant]
  - name: Bianca
    battlefield: [Royal Trooper]
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {block: {Royal Trooper: Hill Giant}, by: Bianca}
  - expect:
      game: {step: blockers, priority: Alex, stack: [Royal Trooper]}
      cards: {Royal Trooper: {power: 2}}
  - resolve: all
  - expect:
      cards: {Royal Trooper: {power: 4}}
