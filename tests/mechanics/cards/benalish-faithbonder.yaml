format: 1
name: Benalish Faithbonder
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Cleric]
power: "1"
toughness: "3"
keywords: [Enlist, Vigilance]
text: |-
  Vigilance
  Enlist
