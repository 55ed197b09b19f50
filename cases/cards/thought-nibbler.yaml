format: 1
name: Thought Nibbler
mana_cost: "{U}"
colors: [blue]
types: [Creature]
subtypes: [Beast]
power: "1"
toughness: "1"
keywords: [Flying]
text: |-
  Flying
  Your maximum hand size is reduced by two.
