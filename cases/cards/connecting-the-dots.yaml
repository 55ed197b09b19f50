format: 1
name: Connecting the Dots
mana_cost: "{1}{R}"
colors: [red]
types: [Enchantment]
text: |-
  Whenever a creature you control attacks, exile the top card of your library face down.
  {1}{R}, Discard your hand, Sacrifice this enchantment: Put all cards exiled with this enchantment into their owners' hands.
