format: 1
name: Sickle Ripper
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Elemental, Warrior]
power: "2"
toughness: "1"
keywords: [Wither]
text: |-
  Wither
