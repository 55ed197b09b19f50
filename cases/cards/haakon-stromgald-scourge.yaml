format: 1
name: "Haakon, Stromgald Scourge"
mana_cost: "{1}{B}{B}"
colors: [black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Zombie, Knight]
power: "3"
toughness: "3"
text: |-
  You may cast this card from your graveyard, but not from anywhere else.
  As long as Haakon is on the battlefield, you may cast Knight spells from your graveyard.
  When Haakon dies, you lose 2 life.
