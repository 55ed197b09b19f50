format: 1
name: Slimy Kavu
mana_cost: "{2}{R}"
colors: [red]
types: [Creature]
subtypes: [Kavu]
power: "2"
toughness: "2"
text: |-
  {T}: Target land becomes a Swamp until end of turn.
