format: 1
name: "Kels, Fight Fixer"
mana_cost: "{2}{B}{B}"
colors: [black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Azra, Warlock]
power: "4"
toughness: "3"
keywords: [Menace]
text: |-
  Menace
  Whenever you sacrifice a creature, you may pay {U/B}. If you do, draw a card.
  {1}, Sacrifice a creature: Kels gains indestructible until end of turn.
