format: 1
name: "Syr Konrad, the Grim"
mana_cost: "{3}{B}{B}"
colors: [black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Knight]
power: "5"
toughness: "4"
keywords: [Mill]
text: |-
  Whenever another creature dies, or a creature card is put into a graveyard from anywhere other than the battlefield, or a creature card leaves your graveyard, Syr Konrad deals 1 damage to each opponent.
  {1}{B}: Each player mills a card.
