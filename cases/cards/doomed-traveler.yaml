format: 1
name: Doomed Traveler
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier]
power: "1"
toughness: "1"
text: |-
  When this creature dies, create a 1/1 white Spirit creature token with flying.
