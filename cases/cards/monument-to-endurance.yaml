format: 1
name: Monument to Endurance
mana_cost: "{3}"
types: [Artifact]
keywords: [Treasure]
text: |-
  Whenever you discard a card, choose one that hasn't been chosen this turn —
  • Draw a card.
  • Create a Treasure token.
  • Each opponent loses 3 life.
