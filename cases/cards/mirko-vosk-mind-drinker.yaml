format: 1
name: "Mirko Vosk, Mind Drinker"
mana_cost: "{3}{U}{B}"
colors: [blue, black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Vampire]
power: "2"
toughness: "4"
keywords: [Flying]
text: |-
  Flying
  Whenever Mirko Vosk deals combat damage to a player, that player reveals cards from the top of their library until they reveal four land cards, then puts those cards into their graveyard.
