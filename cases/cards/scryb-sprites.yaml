format: 1
name: Scryb Sprites
mana_cost: "{G}"
colors: [green]
types: [Creature]
subtypes: [Faerie]
power: "1"
toughness: "1"
keywords: [Flying]
text: |-
  Flying
