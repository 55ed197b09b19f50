format: 1
name: Hustle
mana_cost: "{U/R}"
colors: [blue, red]
types: [Instant]
text: |-
  Target creature attacks or blocks this turn if able.
layout: split
back:
  name: Bustle
  mana_cost: "{4}{R/G}{R/G}"
  colors: [red, green]
  types: [Sorcery]
  text: |-
    Creatures you control get +2/+2 and gain trample until end of turn. You may turn a face-down creature you control face up.
