format: 1
name: Lurrus of the Dream-Den
mana_cost: "{1}{W/B}{W/B}"
colors: [white, black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Cat, Nightmare]
power: "3"
toughness: "2"
keywords: [Companion, Lifelink]
text: |-
  Companion — Each permanent card in your starting deck has mana value 2 or less.
  Lifelink
  Once during each of your turns, you may cast a permanent spell with mana value 2 or less from your graveyard.
