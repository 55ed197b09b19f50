format: 1
id: illegal-target-is-spared-while-the-rest-resolves
title: A spell with one of two targets gone still affects the other
rules:
  2026-04: ["608.2b"]
players:
  - name: Alex
    hand: [Symbiosis]
    battlefield: [2 Forest, Grizzly Bears, Hill Giant]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - {cast: Symbiosis, by: Alex, targets: [Grizzly Bears, Hill Giant]}
  - {cast: Shock, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Hill Giant: {power: 5, toughness: 5}, Grizzly Bears: {zone: graveyard}}}
