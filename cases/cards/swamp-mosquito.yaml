format: 1
name: Swamp Mosquito
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Insect]
power: "0"
toughness: "1"
keywords: [Flying]
text: |-
  Flying
  Whenever this creature attacks and isn't blocked, defending player gets a poison counter.
