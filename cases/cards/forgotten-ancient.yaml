format: 1
name: Forgotten Ancient
mana_cost: "{3}{G}"
colors: [green]
types: [Creature]
subtypes: [Elemental]
power: "0"
toughness: "3"
text: |-
  Whenever a player casts a spell, you may put a +1/+1 counter on this creature.
  At the beginning of your upkeep, you may move any number of +1/+1 counters from this creature onto other creatures.
