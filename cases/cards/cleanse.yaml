format: 1
name: Cleanse
mana_cost: "{2}{W}{W}"
colors: [white]
types: [Sorcery]
text: |-
  Destroy all black creatures.
