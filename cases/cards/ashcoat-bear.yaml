format: 1
name: Ashcoat Bear
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Bear]
power: "2"
toughness: "2"
keywords: [Flash]
text: |-
  Flash
