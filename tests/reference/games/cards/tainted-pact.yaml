format: 1
name: Tainted Pact
mana_cost: "{1}{B}"
colors: [black]
types: [Instant]
text: |-
  Exile the top card of your library. You may put that card into your hand unless it has the same name as another card exiled this way. Repeat this process until you put a card into your hand or you exile two cards with the same name, whichever comes first.
