format: 1
name: Woodland Champion
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Scout]
power: "2"
toughness: "2"
text: |-
  Whenever one or more tokens you control enter, put that many +1/+1 counters on this creature.
