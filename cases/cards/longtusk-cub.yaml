format: 1
name: Longtusk Cub
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Cat]
power: "2"
toughness: "2"
text: |-
  Whenever this creature deals combat damage to a player, you get {E}{E}.
  Pay {E}{E}: Put a +1/+1 counter on this creature.
