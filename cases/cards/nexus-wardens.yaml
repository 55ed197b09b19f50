format: 1
name: Nexus Wardens
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Satyr, Archer]
power: "1"
toughness: "4"
keywords: [Constellation, Reach]
text: |-
  Reach
  Constellation — Whenever an enchantment you control enters, you gain 2 life.
