format: 1
name: Ultima
mana_cost: "{3}{W}{W}"
colors: [white]
types: [Sorcery]
text: |-
  Destroy all artifacts and creatures. End the turn.
