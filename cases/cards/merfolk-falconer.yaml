format: 1
name: Merfolk Falconer
mana_cost: "{3}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Merfolk, Wizard]
power: "4"
toughness: "4"
keywords: [Flying, Scry]
text: |-
  Flying
  Whenever you cast a kicked spell, scry 2.
