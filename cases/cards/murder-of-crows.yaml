format: 1
name: Murder of Crows
mana_cost: "{3}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Bird]
power: "4"
toughness: "4"
keywords: [Flying]
text: |-
  Flying
  Whenever another creature dies, you may draw a card. If you do, discard a card.
