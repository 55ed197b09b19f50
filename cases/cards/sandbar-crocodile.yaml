format: 1
name: Sandbar Crocodile
mana_cost: "{4}{U}"
colors: [blue]
types: [Creature]
subtypes: [Crocodile]
power: "6"
toughness: "5"
keywords: [Phasing]
text: |-
  Phasing
