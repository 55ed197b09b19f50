format: 1
name: Sanctum Prelate
mana_cost: "{1}{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Cleric]
power: "2"
toughness: "2"
text: |-
  As this creature enters, choose a number.
  Noncreature spells with mana value equal to the chosen number can't be cast.
