format: 1
name: Feast of Blood
mana_cost: "{1}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Cast this spell only if you control two or more Vampires.
  Destroy target creature. You gain 4 life.
