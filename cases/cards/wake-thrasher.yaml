format: 1
name: Wake Thrasher
mana_cost: "{2}{U}"
colors: [blue]
types: [Creature]
subtypes: [Merfolk, Soldier]
power: "1"
toughness: "1"
text: |-
  Whenever a permanent you control becomes untapped, this creature gets +1/+1 until end of turn.
