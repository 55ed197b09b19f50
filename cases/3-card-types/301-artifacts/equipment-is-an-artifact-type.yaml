format: 1
id: equipment-is-an-artifact-type
title: A search for an Equipment finds one by its subtype, and can't find another artifact
rules:
  2026-04: ["301.3"]
players:
  - name: Alex
    hand: [Steelshaper's Gift]
    battlefield: [Plains]
    library: [Howling Mine, Bonesplitter, Short Sword]
  - name: Bianca
steps:
  - {cast: Steelshaper's Gift, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Bonesplitter], offered: [Bonesplitter, Short Sword]}
  - expect:
      cards: {Bonesplitter: {zone: hand, subtypes: [Equipment]}}
