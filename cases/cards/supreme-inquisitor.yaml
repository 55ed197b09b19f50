format: 1
name: Supreme Inquisitor
mana_cost: "{3}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Wizard]
power: "1"
toughness: "3"
text: |-
  Tap five untapped Wizards you control: Search target player's library for up to five cards and exile them. Then that player shuffles.
