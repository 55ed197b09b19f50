format: 1
name: Relentless Rats
mana_cost: "{1}{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Rat]
power: "2"
toughness: "2"
text: |-
  This creature gets +1/+1 for each other creature on the battlefield named Relentless Rats.
  A deck can have any number of cards named Relentless Rats.
