format: 1
id: revealed-hands-are-seen-by-all
title: Seer's Vision shows an opponent's hand, but not their library or its controller's hand
rules:
  2026-04: ["701.20a"]
players:
  - name: Alex
    battlefield: [2 Island, 2 Swamp]
    hand: [Seer's Vision, Shock]
  - name: Bianca
    hand: [Hill Giant]
    library: [Forest]
steps:
  - {cast: Seer's Vision, by: Alex}
  - resolve: all
  - expect: {cards: {Hill Giant: {visible_to: [Alex, Bianca]}, Shock: {visible_to: [Alex]}, Forest: {visible_to: []}}}
