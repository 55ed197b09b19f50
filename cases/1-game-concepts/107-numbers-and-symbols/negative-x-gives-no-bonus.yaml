format: 1
id: negative-x-gives-no-bonus
title: Chameleon Colossus with negative power gets +0/+0 from its ability
rules:
  2026-04: ["107.1b"]
examples: ["107.1b-3"]
players:
  - name: Alex
    hand: [Shrink]
    battlefield: [5 Forest, Chameleon Colossus]
  - name: Bianca
steps:
  - {cast: Shrink, by: Alex, targets: [Chameleon Colossus]}
  - resolve: all
  - {activate: Chameleon Colossus, by: Alex}
  - resolve: all
  - expect: {cards: {Chameleon Colossus: {power: -1, toughness: 4}}}
