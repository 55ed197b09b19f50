format: 1
name: Deepwood Wolverine
mana_cost: "{G}"
colors: [green]
types: [Creature]
subtypes: [Wolverine]
power: "1"
toughness: "1"
text: |-
  Whenever this creature becomes blocked, it gets +2/+0 until end of turn.
