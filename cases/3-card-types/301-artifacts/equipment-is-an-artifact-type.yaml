format: 1
id: equipment-is-an-artifact-type
title: A search for an Equipment finds one by its subtype, and can't find another artifact
rules:
  2026-04: ["301.3"]
players:
  - name: Alex
    battlefield: [6 Plains, Honored Knight-Captain]
    library: [Millstone, Bonesplitter, Short Sword]
  - name: Bianca
steps:
  - {activate: Honored Knight-Captain, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Bonesplitter], offered: [Bonesplitter, Short Sword]}
  - expect:
      cards: {Bonesplitter: {zone: battlefield, subtypes: [Equipment]}}
