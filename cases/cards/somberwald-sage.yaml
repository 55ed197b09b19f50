format: 1
name: Somberwald Sage
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Human, Druid]
power: "0"
toughness: "1"
text: |-
  {T}: Add three mana of any one color. Spend this mana only to cast creature spells.
