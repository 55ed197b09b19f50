format: 1
name: Nyxborn Rollicker
mana_cost: "{R}"
colors: [red]
types: [Enchantment, Creature]
subtypes: [Satyr]
power: "1"
toughness: "1"
keywords: [Bestow]
text: |-
  Bestow {1}{R}
  Enchanted creature gets +1/+1.
