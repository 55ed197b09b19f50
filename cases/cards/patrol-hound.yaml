format: 1
name: Patrol Hound
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Dog]
power: "2"
toughness: "2"
text: |-
  Discard a card: This creature gains first strike until end of turn.
