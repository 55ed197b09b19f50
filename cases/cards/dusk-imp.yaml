format: 1
name: Dusk Imp
mana_cost: "{2}{B}"
colors: [black]
types: [Creature]
subtypes: [Imp]
power: "2"
toughness: "1"
keywords: [Flying]
text: |-
  Flying
