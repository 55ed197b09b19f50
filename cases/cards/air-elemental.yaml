format: 1
name: Air Elemental
mana_cost: "{3}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Elemental]
power: "4"
toughness: "4"
keywords: [Flying]
text: |-
  Flying
