format: 1
name: Pouncing Cheetah
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Cat]
power: "3"
toughness: "2"
keywords: [Flash]
text: |-
  Flash
