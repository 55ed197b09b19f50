format: 1
name: Blightbeetle
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Insect]
power: "1"
toughness: "1"
keywords: [Protection]
text: |-
  Protection from green
  Creatures your opponents control can't have +1/+1 counters put on them.
