format: 1
name: Garruk's Packleader
mana_cost: "{4}{G}"
colors: [green]
types: [Creature]
subtypes: [Beast]
power: "4"
toughness: "4"
text: |-
  Whenever another creature you control with power 3 or greater enters, you may draw a card.
