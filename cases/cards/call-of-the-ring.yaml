format: 1
name: Call of the Ring
mana_cost: "{1}{B}"
colors: [black]
types: [Enchantment]
text: |-
  At the beginning of your upkeep, the Ring tempts you.
  Whenever you choose a creature as your Ring-bearer, you may pay 2 life. If you do, draw a card.
