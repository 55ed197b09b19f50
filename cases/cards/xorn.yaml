format: 1
name: Xorn
mana_cost: "{2}{R}"
colors: [red]
types: [Creature]
subtypes: [Elemental]
power: "3"
toughness: "2"
keywords: [Treasure]
text: |-
  If you would create one or more Treasure tokens, instead create those tokens plus an additional Treasure token.
