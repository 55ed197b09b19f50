format: 1
name: Pouncing Jaguar
mana_cost: "{G}"
colors: [green]
types: [Creature]
subtypes: [Cat]
power: "2"
toughness: "2"
keywords: [Echo]
text: |-
  Echo {G}
