format: 1
id: land-with-two-land-types
title: Savannah is both a Forest and a Plains, so Flooded Strand can find it
rules:
  2008-10: ["212.6f"]
  2026-04: ["305.5"]
players:
  - name: Alex
    battlefield: [Flooded Strand]
    library: [Island, Savannah]
  - name: Bianca
steps:
  - activate: Flooded Strand
    by: Alex
  - resolve: all
    choices:
      - {by: Alex, pick: [Savannah]}
  - expect:
      cards:
        Savannah: {zone: battlefield, subtypes: [Forest, Plains]}
