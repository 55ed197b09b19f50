format: 1
id: warp-exiles-and-casts-later
title: A warped creature is exiled at the end step and can be cast from there in a later turn
rules:
  2026-04: ["702.185a"]
players:
  - name: Alex
    battlefield: [4 Mountain]
    hand: [{card: Red Tiger Mechan, as: cat}]
  - name: Bianca
steps:
  - {cast: cat, by: Alex, using: warp}
  - resolve: all
  - expect:
      count: [{is: 2, name: Mountain, tapped: true}]
  - advance: end
  - resolve: all
  - expect:
      cards: {cat: {zone: exile}}
  - advance: {turn: Alex, step: main-1}
  - {cast: cat, by: Alex}
  - resolve: all
  - advance: end
  - resolve: all
  - expect:
      cards: {cat: {zone: battlefield}}
