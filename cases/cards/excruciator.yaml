format: 1
name: Excruciator
mana_cost: "{6}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Avatar]
power: "7"
toughness: "7"
text: |-
  Damage that would be dealt by this creature can't be prevented.
