format: 1
name: Cloud Sprite
mana_cost: "{U}"
colors: [blue]
types: [Creature]
subtypes: [Faerie]
power: "1"
toughness: "1"
keywords: [Flying]
text: |-
  Flying
  This creature can block only creatures with flying.
