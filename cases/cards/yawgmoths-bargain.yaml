format: 1
name: Yawgmoth's Bargain
mana_cost: "{4}{B}{B}"
colors: [black]
types: [Enchantment]
text: |-
  Skip your draw step.
  Pay 1 life: Draw a card.
