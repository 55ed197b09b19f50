format: 1
name: Wonder
mana_cost: "{3}{U}"
colors: [blue]
types: [Creature]
subtypes: [Incarnation]
power: "2"
toughness: "2"
keywords: [Flying]
text: |-
  Flying
  As long as this card is in your graveyard and you control an Island, creatures you control have flying.
