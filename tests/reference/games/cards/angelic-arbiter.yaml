format: 1
name: Angelic Arbiter
mana_cost: "{5}{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Angel]
power: "5"
toughness: "6"
keywords: [Flying]
text: |-
  Flying
  Each opponent who cast a spell this turn can't attack with creatures.
  Each opponent who attacked with a creature this turn can't cast spells.
