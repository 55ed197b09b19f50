format: 1
name: Red Room Recruit
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Human, Spy, Villain]
power: "1"
toughness: "2"
keywords: [Connive]
text: |-
  When this creature enters, it connives.
