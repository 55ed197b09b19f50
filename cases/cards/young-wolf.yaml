format: 1
name: Young Wolf
mana_cost: "{G}"
colors: [green]
types: [Creature]
subtypes: [Wolf]
power: "1"
toughness: "1"
keywords: [Undying]
text: |-
  Undying
