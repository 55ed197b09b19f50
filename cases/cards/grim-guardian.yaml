format: 1
name: Grim Guardian
mana_cost: "{2}{B}"
colors: [black]
types: [Enchantment, Creature]
subtypes: [Zombie]
power: "1"
toughness: "4"
keywords: [Constellation]
text: |-
  Constellation — Whenever this creature or another enchantment you control enters, each opponent loses 1 life.
