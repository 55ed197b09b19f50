format: 1
name: "Sidisi, Brood Tyrant"
mana_cost: "{1}{B}{G}{U}"
colors: [blue, black, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Snake, Shaman]
power: "3"
toughness: "3"
keywords: [Mill]
text: |-
  Whenever Sidisi enters or attacks, mill three cards.
  Whenever one or more creature cards are put into your graveyard from your library, create a 2/2 black Zombie creature token.
