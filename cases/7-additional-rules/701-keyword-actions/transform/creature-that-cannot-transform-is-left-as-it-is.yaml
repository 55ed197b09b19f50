format: 1
id: creature-that-cannot-transform-is-left-as-it-is
title: Moonmist transforms a Human, but not one that can't transform
rules:
  2026-04: ["701.27a", "101.2"]
players:
  - name: Alex
    battlefield: [{card: Delver of Secrets, as: bound}, {card: Delver of Secrets, as: free}, 2 Forest]
    hand: [Moonmist]
  - name: Bianca
    battlefield: [{card: Bound by Moonsilver, attached_to: bound}]
steps:
  - {cast: Moonmist, by: Alex}
  - resolve: all
  - expect: {cards: {bound: {transformed: false}, free: {transformed: true}}}
