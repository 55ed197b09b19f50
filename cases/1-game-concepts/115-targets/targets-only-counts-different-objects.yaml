format: 1
id: targets-only-counts-different-objects
title: A spell that targets one creature three times targets only that creature, so Precursor Golem copies it
rules:
  2026-04: ["115.9c"]
players:
  - name: Alex
    hand: [Seeds of Strength]
    battlefield: [Forest, Plains, Precursor Golem, Obsianus Golem]
  - name: Bianca
steps:
  - {cast: Seeds of Strength, by: Alex, targets: [Precursor Golem, Precursor Golem, Precursor Golem]}
  - resolve: all
  - expect: {cards: {Precursor Golem: {power: 6}, Obsianus Golem: {power: 7}}}
