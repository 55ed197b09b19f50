format: 1
id: one-creature-convokes-only-once
title: "A creature pays for one mana of a convoke spell: not for two, and not as well as making mana"
rules:
  2026-04: ["702.51a", "702.51d"]
players:
  - name: Alex
    battlefield: [Birds of Paradise, Wild Cantor, 5 Forest]
    hand: [Siege Wurm]
  - name: Bianca
branches:
  - name: tapped for mana
    steps:
      - {cast: Siege Wurm, by: Alex, pay: [5 Forest, {mana: G, from: Birds of Paradise}, {convoke: Birds of Paradise}], refused: true}
  - name: sacrificed for mana
    steps:
      - {cast: Siege Wurm, by: Alex, pay: [5 Forest, {mana: G, from: Wild Cantor}, {convoke: Wild Cantor}], refused: true}
  - name: named twice
    steps:
      - {cast: Siege Wurm, by: Alex, pay: [5 Forest, {convoke: Wild Cantor}, {convoke: Wild Cantor}], refused: true}
  - name: two creatures
    steps:
      - {cast: Siege Wurm, by: Alex, pay: [5 Forest, {convoke: Birds of Paradise}, {convoke: Wild Cantor}]}
      - expect: {cards: {Siege Wurm: {zone: stack}}}
