format: 1
name: Scheming Aspirant
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Phyrexian, Advisor]
power: "1"
toughness: "3"
keywords: [Proliferate]
text: |-
  Whenever you proliferate, each opponent loses 2 life and you gain 2 life.
