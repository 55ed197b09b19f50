format: 1
name: Strict Proctor
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Spirit, Cleric]
power: "1"
toughness: "3"
keywords: [Flying]
text: |-
  Flying
  Whenever a permanent entering causes a triggered ability to trigger, counter that ability unless its controller pays {2}.
