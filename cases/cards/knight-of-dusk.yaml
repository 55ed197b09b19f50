format: 1
name: Knight of Dusk
mana_cost: "{1}{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Human, Knight]
power: "2"
toughness: "2"
text: |-
  {B}{B}: Destroy target creature blocking this creature.
