format: 1
name: Furtive Homunculus
mana_cost: "{1}{U}"
colors: [blue]
types: [Creature]
subtypes: [Homunculus]
power: "2"
toughness: "1"
keywords: [Skulk]
text: |-
  Skulk
