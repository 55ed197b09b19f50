format: 1
name: Drannith Healer
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Cleric]
power: "2"
toughness: "2"
keywords: [Cycling]
text: |-
  Whenever you cycle another card, you gain 1 life.
  Cycling {1}
