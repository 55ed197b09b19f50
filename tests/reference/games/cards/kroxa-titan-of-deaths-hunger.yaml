format: 1
name: "Kroxa, Titan of Death's Hunger"
mana_cost: "{B}{R}"
colors: [black, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Elder, Giant]
power: "6"
toughness: "6"
keywords: [Escape]
text: |-
  When Kroxa enters, sacrifice it unless it escaped.
  Whenever Kroxa enters or attacks, each opponent discards a card, then each opponent who didn't discard a nonland card this way loses 3 life.
  Escape—{B}{B}{R}{R}, Exile five other cards from your graveyard.
