format: 1
id: one-draw-of-two-is-replaced
title: One use of Words of Worship replaces only the first of Divination's two draws
rules:
  2008-10: ["419.6h"]
  2026-04: ["614.11a"]
players:
  - name: Alex
    hand: [Divination]
    battlefield: [Words of Worship, 4 Island]
  - name: Bianca
steps:
  - activate: Words of Worship
    by: Alex
  - resolve: all
  - cast: Divination
    by: Alex
  - resolve: all
  - expect:
      players:
        Alex: {life: 25, hand: 1}
