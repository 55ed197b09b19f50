format: 1
name: Cave Tiger
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Cat]
power: "2"
toughness: "2"
text: |-
  Whenever this creature becomes blocked by a creature, this creature gets +1/+1 until end of turn.
