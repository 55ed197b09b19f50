format: 1
name: Wake the Reflections
mana_cost: "{W}"
colors: [white]
types: [Sorcery]
keywords: [Populate]
text: |-
  Populate.
