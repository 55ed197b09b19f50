format: 1
id: battle-is-protected-by-its-protector-alone
title: Portent Tracker removes a counter from a battle that an opponent protects, and adds one to a battle that its controller protects
rules:
  2026-04: ["310.8e"]
players:
  - name: Alex
    battlefield: [Portent Tracker, {card: Invasion of Zendikar, as: attacked, counters: {defense: 3}}]
  - name: Bianca
    battlefield: [{card: Invasion of Zendikar, as: guarded, counters: {defense: 3}}]
branches:
  - name: an opponent protects it
    steps:
      - {activate: Portent Tracker, by: Alex, targets: [attacked], ability: battle}
      - resolve: all
      - expect: {cards: {attacked: {defense: 2}}}
  - name: you protect it
    steps:
      - {activate: Portent Tracker, by: Alex, targets: [guarded], ability: battle}
      - resolve: all
      - expect: {cards: {guarded: {defense: 4}}}
