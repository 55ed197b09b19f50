format: 1
name: Kumano Faces Kakkazan
mana_cost: "{R}"
colors: [red]
types: [Enchantment]
subtypes: [Saga]
keywords: [Transform]
text: |-
  I — This Saga deals 1 damage to each opponent and each planeswalker they control.
  II — When you next cast a creature spell this turn, that creature enters with an additional +1/+1 counter on it.
  III — Exile this Saga, then return it to the battlefield transformed under your control.
layout: transform
back:
  name: Etching of Kumano
  colors: [red]
  types: [Enchantment, Creature]
  subtypes: [Human, Shaman]
  power: "2"
  toughness: "2"
  keywords: [Haste]
  text: |-
    Haste
    If a creature dealt damage this turn by a source you controlled would die, exile it instead.
