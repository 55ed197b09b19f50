format: 1
name: Wave of Reckoning
mana_cost: "{4}{W}"
colors: [white]
types: [Sorcery]
text: |-
  Each creature deals damage to itself equal to its power.
