format: 1
name: Volrath's Shapeshifter
mana_cost: "{1}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Phyrexian, Shapeshifter]
power: "0"
toughness: "1"
text: |-
  As long as the top card of your graveyard is a creature card, this creature has the full text of that card and has the text "{2}: Discard a card."
  {2}: Discard a card.
