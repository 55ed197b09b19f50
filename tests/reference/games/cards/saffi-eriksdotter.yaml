format: 1
name: Saffi Eriksdotter
mana_cost: "{G}{W}"
colors: [white, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Scout]
power: "2"
toughness: "2"
text: |-
  Sacrifice Saffi Eriksdotter: When target creature is put into your graveyard this turn, return that card to the battlefield.
