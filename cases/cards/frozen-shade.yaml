format: 1
name: Frozen Shade
mana_cost: "{2}{B}"
colors: [black]
types: [Creature]
subtypes: [Shade]
power: "0"
toughness: "1"
text: |-
  {B}: This creature gets +1/+1 until end of turn.
