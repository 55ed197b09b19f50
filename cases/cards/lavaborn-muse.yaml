format: 1
name: Lavaborn Muse
mana_cost: "{3}{R}"
colors: [red]
types: [Creature]
subtypes: [Spirit]
power: "3"
toughness: "3"
text: |-
  At the beginning of each opponent's upkeep, if that player has two or fewer cards in hand, this creature deals 3 damage to that player.
