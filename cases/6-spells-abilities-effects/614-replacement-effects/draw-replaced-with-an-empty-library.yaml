format: 1
id: draw-replaced-with-an-empty-library
title: Words of Worship replaces a draw from an empty library, so the player does not lose
rules:
  2008-10: ["419.6h"]
  2026-04: ["614.11", "121.6a"]
game: {step: upkeep}
players:
  - name: Alex
    battlefield: [Words of Worship, Plains]
    library: []
  - name: Bianca
steps:
  - activate: Words of Worship
    by: Alex
  - resolve: all
  - advance: main-1
  - expect:
      players:
        Alex: {life: 25, status: playing}
