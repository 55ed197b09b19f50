format: 1
name: Might of the Masses
mana_cost: "{G}"
colors: [green]
types: [Instant]
text: |-
  Target creature gets +1/+1 until end of turn for each creature you control.
