format: 1
id: effects-apply-to-permanents-by-default
title: "An effect on all lands leaves land cards in the graveyard alone, while one on spells works on the stack"
rules:
  2026-04: ["609.2"]
examples: ["609.2-1"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Nature's Revolt, Sphere of Resistance, 2 Mountain]
    graveyard: [Forest]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      cards:
        Forest: {types: [Land]}
      count: [{name: Mountain, power: 2, toughness: 2, tapped: true, is: 2}]
