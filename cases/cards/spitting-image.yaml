format: 1
name: Spitting Image
mana_cost: "{4}{G/U}{G/U}"
colors: [blue, green]
types: [Sorcery]
keywords: [Retrace]
text: |-
  Create a token that's a copy of target creature.
  Retrace
