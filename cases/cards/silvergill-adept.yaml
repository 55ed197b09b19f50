format: 1
name: Silvergill Adept
mana_cost: "{1}{U}"
colors: [blue]
types: [Creature]
subtypes: [Merfolk, Wizard]
power: "2"
toughness: "1"
text: |-
  As an additional cost to cast this spell, reveal a Merfolk card from your hand or pay {3}.
  When this creature enters, draw a card.
