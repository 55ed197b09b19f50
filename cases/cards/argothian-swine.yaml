format: 1
name: Argothian Swine
mana_cost: "{3}{G}"
colors: [green]
types: [Creature]
subtypes: [Boar]
power: "3"
toughness: "3"
keywords: [Trample]
text: |-
  Trample
