format: 1
name: Aven Farseer
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Bird, Soldier]
power: "1"
toughness: "1"
keywords: [Flying]
text: |-
  Flying
  Whenever a permanent is turned face up, put a +1/+1 counter on this creature.
