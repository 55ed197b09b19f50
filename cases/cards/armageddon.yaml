format: 1
name: Armageddon
mana_cost: "{3}{W}"
colors: [white]
types: [Sorcery]
text: |-
  Destroy all lands.
