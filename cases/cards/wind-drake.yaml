format: 1
name: Wind Drake
mana_cost: "{2}{U}"
colors: [blue]
types: [Creature]
subtypes: [Drake]
power: "2"
toughness: "2"
keywords: [Flying]
text: |-
  Flying
