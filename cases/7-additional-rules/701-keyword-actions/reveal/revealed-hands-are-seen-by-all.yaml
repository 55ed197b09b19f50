format: 1
id: revealed-hands-are-seen-by-all
title: Telepathy shows an opponent's hand, but not their library or its controller's hand
rules:
  2026-04: ["701.20a"]
players:
  - name: Alex
    battlefield: [Island]
    hand: [Telepathy, Shock]
  - name: Bianca
    hand: [Hill Giant]
    library: [Forest]
steps:
  - {cast: Telepathy, by: Alex}
  - resolve: all
  - expect: {cards: {Hill Giant: {visible_to: [Alex, Bianca]}, Shock: {visible_to: [Alex]}, Forest: {visible_to: []}}}
