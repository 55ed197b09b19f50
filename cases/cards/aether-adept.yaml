format: 1
name: Aether Adept
mana_cost: "{1}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Wizard]
power: "2"
toughness: "2"
text: |-
  When this creature enters, return target creature to its owner's hand.
