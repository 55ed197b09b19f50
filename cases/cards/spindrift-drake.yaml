format: 1
name: Spindrift Drake
mana_cost: "{U}"
colors: [blue]
types: [Creature]
subtypes: [Drake]
power: "2"
toughness: "1"
keywords: [Flying]
text: |-
  Flying
  At the beginning of your upkeep, sacrifice this creature unless you pay {U}.
