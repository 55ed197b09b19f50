format: 1
name: Bident of Thassa
mana_cost: "{2}{U}{U}"
colors: [blue]
supertypes: [Legendary]
types: [Enchantment, Artifact]
text: |-
  Whenever a creature you control deals combat damage to a player, you may draw a card.
  {1}{U}, {T}: Creatures your opponents control attack this turn if able.
