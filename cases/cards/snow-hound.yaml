format: 1
name: Snow Hound
mana_cost: "{2}{W}"
colors: [white]
types: [Creature]
subtypes: [Dog]
power: "1"
toughness: "1"
text: |-
  {1}, {T}: Return this creature and target green or blue creature you control to their owner's hand.
