format: 1
name: Academy Manufactor
mana_cost: "{3}"
types: [Artifact, Creature]
subtypes: [Assembly-Worker]
power: "1"
toughness: "3"
keywords: [Food, Treasure]
text: |-
  If you would create a Clue, Food, or Treasure token, instead create one of each.
