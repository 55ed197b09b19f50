format: 1
name: Possessed Goat
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Goat]
power: "1"
toughness: "1"
text: |-
  {3}, Discard a card: Put three +1/+1 counters on this creature and it becomes a black Demon in addition to its other colors and types. Activate only once.
