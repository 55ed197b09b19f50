format: 1
name: Sacred Nectar
mana_cost: "{1}{W}"
colors: [white]
types: [Sorcery]
text: |-
  You gain 4 life.
