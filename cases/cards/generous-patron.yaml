format: 1
name: Generous Patron
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Advisor]
power: "1"
toughness: "4"
keywords: [Support]
text: |-
  When this creature enters, support 2.
  Whenever you put one or more counters on a creature you don't control, draw a card.
