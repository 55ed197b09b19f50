format: 1
name: Archivist of Oghma
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Halfling, Cleric]
power: "2"
toughness: "2"
keywords: [Flash]
text: |-
  Flash
  Whenever an opponent searches their library, you gain 1 life and draw a card.
