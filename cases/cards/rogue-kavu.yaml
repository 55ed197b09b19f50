format: 1
name: Rogue Kavu
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Kavu]
power: "1"
toughness: "1"
text: |-
  Whenever this creature attacks alone, it gets +2/+0 until end of turn.
