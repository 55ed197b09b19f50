format: 1
name: Latchkey Faerie
mana_cost: "{3}{U}"
colors: [blue]
types: [Creature]
subtypes: [Faerie, Rogue]
power: "3"
toughness: "1"
keywords: [Flying, Prowl]
text: |-
  Flying
  Prowl {2}{U}
  When this creature enters, if its prowl cost was paid, draw a card.
