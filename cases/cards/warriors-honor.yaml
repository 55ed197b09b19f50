format: 1
name: Warrior's Honor
mana_cost: "{2}{W}"
colors: [white]
types: [Instant]
text: |-
  Creatures you control get +1/+1 until end of turn.
