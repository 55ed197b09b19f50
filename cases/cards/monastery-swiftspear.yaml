format: 1
name: Monastery Swiftspear
mana_cost: "{R}"
colors: [red]
types: [Creature]
subtypes: [Human, Monk]
power: "1"
toughness: "2"
keywords: [Haste, Prowess]
text: |-
  Haste
  Prowess
