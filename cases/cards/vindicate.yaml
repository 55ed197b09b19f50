format: 1
name: Vindicate
mana_cost: "{1}{W}{B}"
colors: [white, black]
types: [Sorcery]
text: |-
  Destroy target permanent.
