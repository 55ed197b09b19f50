format: 1
id: split-cost-keeps-its-symbols
title: Fire // Ice has mana value 4 and both colours in the graveyard
rules:
  2026-04: ["709.4b"]
examples: ["709.4b-2"]
notes: "The example's other half, that Jegantha sees {1} twice, needs a companion and isn't shown."
players:
  - name: Alex
    graveyard: [Fire]
  - name: Bianca
steps:
  - expect:
      cards: {Fire: {mana_value: 4, colors: [blue, red]}}
