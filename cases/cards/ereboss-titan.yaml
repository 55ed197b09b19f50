format: 1
name: Erebos's Titan
mana_cost: "{1}{B}{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Giant]
power: "5"
toughness: "5"
text: |-
  As long as your opponents control no creatures, this creature has indestructible.
  Whenever a creature card leaves an opponent's graveyard, you may discard a card. If you do, return this card from your graveyard to your hand.
