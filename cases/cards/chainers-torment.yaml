format: 1
name: Chainer's Torment
mana_cost: "{3}{B}"
colors: [black]
types: [Enchantment]
subtypes: [Saga]
text: |-
  I, II — This Saga deals 2 damage to each opponent and you gain 2 life.
  III — Create an X/X black Nightmare Horror creature token, where X is half your life total, rounded up. It deals X damage to you.
layout: saga
