format: 1
name: Karmic Justice
mana_cost: "{2}{W}"
colors: [white]
types: [Enchantment]
text: |-
  Whenever a spell or ability an opponent controls destroys a noncreature permanent you control, you may destroy target permanent that opponent controls.
