format: 1
name: Guardian Project
mana_cost: "{3}{G}"
colors: [green]
types: [Enchantment]
text: |-
  Whenever a nontoken creature you control enters, if it doesn't have the same name as another creature you control or a creature card in your graveyard, draw a card.
