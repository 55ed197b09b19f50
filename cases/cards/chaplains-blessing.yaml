format: 1
name: Chaplain's Blessing
mana_cost: "{W}"
colors: [white]
types: [Sorcery]
text: |-
  You gain 5 life.
