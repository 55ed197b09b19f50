format: 1
name: Mayhem Devil
mana_cost: "{1}{B}{R}"
colors: [black, red]
types: [Creature]
subtypes: [Devil]
power: "3"
toughness: "3"
text: |-
  Whenever a player sacrifices a permanent, this creature deals 1 damage to any target.
