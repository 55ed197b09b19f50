format: 1
name: Skullmulcher
mana_cost: "{4}{G}"
colors: [green]
types: [Creature]
subtypes: [Elemental]
power: "3"
toughness: "3"
keywords: [Devour]
text: |-
  Devour 1
  When this creature enters, draw a card for each creature it devoured.
