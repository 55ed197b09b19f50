format: 1
name: Nutrient Block
mana_cost: "{1}"
types: [Artifact]
subtypes: [Food]
keywords: [Indestructible]
text: |-
  Indestructible
  {2}, {T}, Sacrifice this artifact: You gain 3 life.
  When this artifact is put into a graveyard from the battlefield, draw a card.
