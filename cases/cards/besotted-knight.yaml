format: 1
name: Besotted Knight
mana_cost: "{3}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Knight]
power: "3"
toughness: "3"
layout: adventure
back:
  name: Betroth the Beast
  mana_cost: "{W}"
  colors: [white]
  types: [Sorcery]
  subtypes: [Adventure]
  keywords: [Role token]
  text: |-
    Create a Royal Role token attached to target creature you control.
