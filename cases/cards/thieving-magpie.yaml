format: 1
name: Thieving Magpie
mana_cost: "{2}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Bird]
power: "1"
toughness: "3"
keywords: [Flying]
text: |-
  Flying
  Whenever this creature deals damage to an opponent, draw a card.
