format: 1
name: Fathom Mage
mana_cost: "{2}{G}{U}"
colors: [blue, green]
types: [Creature]
subtypes: [Human, Wizard]
power: "1"
toughness: "1"
keywords: [Evolve]
text: |-
  Evolve
  Whenever a +1/+1 counter is put on this creature, you may draw a card.
