format: 1
id: delve-pays-a-cost-increase
title: Delve can pay for a cost increase too
rules:
  2026-04: ["702.66b"]
players:
  - name: Alex
    battlefield: [Swamp]
    hand: [Gurmag Angler]
    graveyard: [7 Forest]
  - name: Bianca
    battlefield: [Sphere of Resistance]
steps:
  - cast: Gurmag Angler
    by: Alex
    pay: [1 Alex's Swamp, {delve: {card: Forest, nth: 1}}, {delve: {card: Forest, nth: 2}}, {delve: {card: Forest, nth: 3}}, {delve: {card: Forest, nth: 4}}, {delve: {card: Forest, nth: 5}}, {delve: {card: Forest, nth: 6}}, {delve: {card: Forest, nth: 7}}]
  - resolve: all
  - expect:
      cards: {Gurmag Angler: {zone: battlefield}}
      players: {Alex: {exile: 7}}
