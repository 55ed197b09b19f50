format: 1
name: Hotheaded Giant
mana_cost: "{3}{R}"
colors: [red]
types: [Creature]
subtypes: [Giant, Warrior]
power: "4"
toughness: "4"
keywords: [Haste]
text: |-
  Haste
  This creature enters with two -1/-1 counters on it unless you've cast another red spell this turn.
