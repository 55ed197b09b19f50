format: 1
name: Teferi's Imp
mana_cost: "{2}{U}"
colors: [blue]
types: [Creature]
subtypes: [Imp]
power: "1"
toughness: "1"
keywords: [Flying, Phasing]
text: |-
  Flying
  Phasing
  Whenever this creature phases out, discard a card.
  Whenever this creature phases in, draw a card.
