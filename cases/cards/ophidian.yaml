format: 1
name: Ophidian
mana_cost: "{2}{U}"
colors: [blue]
types: [Creature]
subtypes: [Snake]
power: "1"
toughness: "3"
text: |-
  Whenever this creature attacks and isn't blocked, you may draw a card. If you do, this creature assigns no combat damage this turn.
