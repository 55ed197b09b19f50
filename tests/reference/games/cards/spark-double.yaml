format: 1
name: Spark Double
mana_cost: "{3}{U}"
colors: [blue]
types: [Creature]
subtypes: [Illusion]
power: "0"
toughness: "0"
text: |-
  You may have this creature enter as a copy of a creature or planeswalker you control, except it enters with an additional +1/+1 counter on it if it's a creature, it enters with an additional loyalty counter on it if it's a planeswalker, and it isn't legendary.
