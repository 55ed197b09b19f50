format: 1
name: Squallmonger
mana_cost: "{3}{G}"
colors: [green]
types: [Creature]
subtypes: [Monger]
power: "3"
toughness: "3"
text: |-
  {2}: This creature deals 1 damage to each creature with flying and each player. Any player may activate this ability.
