format: 1
name: Endless One
mana_cost: "{X}"
types: [Creature]
subtypes: [Eldrazi]
power: "0"
toughness: "0"
text: |-
  This creature enters with X +1/+1 counters on it.
