format: 1
name: Mass Calcify
mana_cost: "{5}{W}{W}"
colors: [white]
types: [Sorcery]
text: |-
  Destroy all nonwhite creatures.
