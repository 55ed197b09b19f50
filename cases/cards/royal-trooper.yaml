format: 1
name: Royal Trooper
mana_cost: "{2}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier]
power: "2"
toughness: "2"
text: |-
  Whenever this creature blocks, it gets +2/+2 until end of turn.
