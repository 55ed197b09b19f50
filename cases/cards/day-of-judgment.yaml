format: 1
name: Day of Judgment
mana_cost: "{2}{W}{W}"
colors: [white]
types: [Sorcery]
text: |-
  Destroy all creatures.
