format: 1
name: Flaxen Intruder
mana_cost: "{G}"
colors: [green]
types: [Creature]
subtypes: [Human, Berserker]
power: "1"
toughness: "2"
text: |-
  Whenever this creature deals combat damage to a player, you may sacrifice it. When you do, destroy target artifact or enchantment.
layout: adventure
back:
  name: Welcome Home
  mana_cost: "{5}{G}{G}"
  colors: [green]
  types: [Sorcery]
  subtypes: [Adventure]
  text: |-
    Create three 2/2 green Bear creature tokens.
