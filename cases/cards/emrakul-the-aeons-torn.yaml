format: 1
name: "Emrakul, the Aeons Torn"
mana_cost: "{15}"
supertypes: [Legendary]
types: [Creature]
subtypes: [Eldrazi]
power: "15"
toughness: "15"
keywords: [Annihilator, Flying, Protection]
text: |-
  This spell can't be countered.
  When you cast this spell, take an extra turn after this one.
  Flying, protection from spells that are one or more colors, annihilator 6
  When Emrakul is put into a graveyard from anywhere, its owner shuffles their graveyard into their library.
