format: 1
name: Overlord of the Boilerbilges
mana_cost: "{4}{R}{R}"
colors: [red]
types: [Enchantment, Creature]
subtypes: [Avatar, Horror]
power: "5"
toughness: "5"
keywords: [Impending]
text: |-
  Impending 4—{2}{R}{R}
  Whenever this permanent enters or attacks, it deals 4 damage to any target.
