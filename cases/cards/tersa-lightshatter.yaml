format: 1
name: Tersa Lightshatter
mana_cost: "{2}{R}"
colors: [red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Orc, Wizard]
power: "3"
toughness: "3"
keywords: [Haste]
text: |-
  Haste
  When Tersa Lightshatter enters, discard up to two cards, then draw that many cards.
  Whenever Tersa Lightshatter attacks, if there are seven or more cards in your graveyard, exile a card at random from your graveyard. You may play that card this turn.
