format: 1
name: "Sivriss, Nightmare Speaker"
mana_cost: "{3}{B}"
colors: [black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Snake, Cleric, Warlock]
power: "3"
toughness: "3"
keywords: [Choose a background, Mill]
text: |-
  {T}, Sacrifice another creature or an artifact: For each opponent, you mill a card, then return that card from your graveyard to your hand unless that player pays 3 life.
  Choose a Background
