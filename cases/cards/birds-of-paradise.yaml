format: 1
name: Birds of Paradise
mana_cost: "{G}"
colors: [green]
types: [Creature]
subtypes: [Bird]
power: "0"
toughness: "1"
keywords: [Flying]
text: |-
  Flying
  {T}: Add one mana of any color.
