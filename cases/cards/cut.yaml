format: 1
name: Cut
mana_cost: "{1}{R}"
colors: [red]
types: [Sorcery]
text: |-
  Cut deals 4 damage to target creature.
layout: aftermath
back:
  name: Ribbons
  mana_cost: "{X}{B}{B}"
  colors: [black]
  types: [Sorcery]
  keywords: [Aftermath]
  text: |-
    Aftermath
    Each opponent loses X life.
