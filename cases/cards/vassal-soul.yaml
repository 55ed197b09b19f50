format: 1
name: Vassal Soul
mana_cost: "{1}{W/U}{W/U}"
colors: [white, blue]
types: [Creature]
subtypes: [Spirit]
power: "2"
toughness: "2"
keywords: [Flying]
text: |-
  Flying
