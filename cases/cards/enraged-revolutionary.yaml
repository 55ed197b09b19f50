format: 1
name: Enraged Revolutionary
mana_cost: "{2}{R}"
colors: [red]
types: [Creature]
subtypes: [Human, Warrior]
power: "2"
toughness: "1"
keywords: [Dethrone]
text: |-
  Dethrone
