format: 1
name: "Prosper, Tome-Bound"
mana_cost: "{2}{B}{R}"
colors: [black, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Tiefling, Warlock]
power: "1"
toughness: "4"
keywords: [Deathtouch, Treasure]
text: |-
  Deathtouch
  Mystic Arcanum — At the beginning of your end step, exile the top card of your library. Until the end of your next turn, you may play that card.
  Pact Boon — Whenever you play a card from exile, create a Treasure token.
