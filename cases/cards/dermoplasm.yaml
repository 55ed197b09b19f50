format: 1
name: Dermoplasm
mana_cost: "{2}{U}"
colors: [blue]
types: [Creature]
subtypes: [Shapeshifter]
power: "1"
toughness: "1"
keywords: [Flying, Morph]
text: |-
  Flying
  Morph {2}{U}{U}
  When this creature is turned face up, you may put a creature card with a morph ability from your hand onto the battlefield face up. If you do, return this creature to its owner's hand.
