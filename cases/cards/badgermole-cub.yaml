format: 1
name: Badgermole Cub
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Badger, Mole]
power: "2"
toughness: "2"
keywords: [Earthbend]
text: |-
  When this creature enters, earthbend 1.
  Whenever you tap a creature for mana, add an additional {G}.
