format: 1
name: Brimstone Vandal
mana_cost: "{2}{R}"
colors: [red]
types: [Creature]
subtypes: [Devil]
power: "2"
toughness: "3"
keywords: [Menace]
text: |-
  Menace
  If it's neither day nor night, it becomes day as this creature enters.
  Whenever day becomes night or night becomes day, this creature deals 1 damage to each opponent.
