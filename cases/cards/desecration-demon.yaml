format: 1
name: Desecration Demon
mana_cost: "{2}{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Demon]
power: "6"
toughness: "6"
keywords: [Flying]
text: |-
  Flying
  At the beginning of each combat, any opponent may sacrifice a creature of their choice. If a player does, tap this creature and put a +1/+1 counter on it.
