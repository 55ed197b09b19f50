format: 1
name: Ethersworn Canonist
mana_cost: "{1}{W}"
colors: [white]
types: [Artifact, Creature]
subtypes: [Human, Cleric]
power: "2"
toughness: "2"
text: |-
  Each player who has cast a nonartifact spell this turn can't cast additional nonartifact spells.
