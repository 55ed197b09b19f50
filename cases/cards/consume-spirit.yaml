format: 1
name: Consume Spirit
mana_cost: "{X}{1}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Spend only black mana on X.
  Consume Spirit deals X damage to any target and you gain X life.
