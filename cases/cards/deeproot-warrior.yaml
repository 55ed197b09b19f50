format: 1
name: Deeproot Warrior
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Merfolk, Warrior]
power: "2"
toughness: "2"
text: |-
  Whenever this creature becomes blocked, it gets +1/+1 until end of turn.
