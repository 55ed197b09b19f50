format: 1
name: Hellfire
mana_cost: "{2}{B}{B}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Destroy all nonblack creatures. Hellfire deals X plus 3 damage to you, where X is the number of creatures that died this way.
