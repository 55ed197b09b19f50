format: 1
name: Golgari Brownscale
mana_cost: "{1}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Lizard]
power: "2"
toughness: "3"
keywords: [Dredge, Mill]
text: |-
  When this card is put into your hand from your graveyard, you gain 2 life.
  Dredge 2
