format: 1
name: Valorous Charge
mana_cost: "{1}{W}{W}"
colors: [white]
types: [Sorcery]
text: |-
  White creatures get +2/+0 until end of turn.
