format: 1
name: Thieving Otter
mana_cost: "{2}{U}"
colors: [blue]
types: [Creature]
subtypes: [Otter]
power: "2"
toughness: "2"
text: |-
  Whenever this creature deals damage to an opponent, draw a card.
