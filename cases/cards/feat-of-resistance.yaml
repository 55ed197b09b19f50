format: 1
name: Feat of Resistance
mana_cost: "{1}{W}"
colors: [white]
types: [Instant]
text: |-
  Put a +1/+1 counter on target creature you control. It gains protection from the color of your choice until end of turn.
