format: 1
id: skip-a-draw
title: A skipped draw is replaced with nothing, and the next draw still happens
rules:
  2008-10: ["419.6e"]
  2026-04: ["614.10"]
players:
  - name: Alex
    hand: [Divination]
    battlefield: [Obstinate Familiar, 3 Island]
    library: [Forest, Swamp, Mountain]
  - name: Bianca
steps:
  - cast: Divination
    by: Alex
  - resolve: all
    choices:
      - {by: Alex, accept: true}
      - {by: Alex, accept: false}
  - expect:
      players:
        Alex: {hand: [Forest], library: [Swamp, Mountain]}
