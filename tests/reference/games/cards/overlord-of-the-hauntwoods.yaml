format: 1
name: Overlord of the Hauntwoods
mana_cost: "{3}{G}{G}"
colors: [green]
types: [Enchantment, Creature]
subtypes: [Avatar, Horror]
power: "6"
toughness: "5"
keywords: [Impending]
text: |-
  Impending 4—{1}{G}{G}
  Whenever this permanent enters or attacks, create a tapped colorless land token named Everywhere that is every basic land type.
