format: 1
name: Raffine's Informant
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Wizard]
power: "2"
toughness: "1"
keywords: [Connive]
text: |-
  When this creature enters, it connives.
