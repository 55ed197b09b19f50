format: 1
name: Brightfield Glider
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Possum, Mount]
power: "1"
toughness: "1"
keywords: [Saddle, Vigilance]
text: |-
  Vigilance
  Whenever this creature attacks while saddled, it gets +1/+2 and gains flying until end of turn.
  Saddle 3
