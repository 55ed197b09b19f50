format: 1
name: Innocent Blood
mana_cost: "{B}"
colors: [black]
types: [Sorcery]
text: |-
  Each player sacrifices a creature of their choice.
