format: 1
name: Marauding Mako
mana_cost: "{R}"
colors: [red]
types: [Creature]
subtypes: [Shark, Pirate]
power: "1"
toughness: "1"
keywords: [Cycling]
text: |-
  Whenever you discard one or more cards, put that many +1/+1 counters on this creature.
  Cycling {2}
