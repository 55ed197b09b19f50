format: 1
name: Gravelgill Axeshark
mana_cost: "{4}{U/B}"
colors: [blue, black]
types: [Creature]
subtypes: [Merfolk, Soldier]
power: "3"
toughness: "3"
keywords: [Persist]
text: |-
  Persist
