format: 1
name: Gingerbrute
mana_cost: "{1}"
types: [Artifact, Creature]
subtypes: [Food, Golem]
power: "1"
toughness: "1"
keywords: [Haste]
text: |-
  Haste
  {1}: This creature can't be blocked this turn except by creatures with haste.
  {2}, {T}, Sacrifice this creature: You gain 3 life.
