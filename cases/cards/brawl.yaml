format: 1
name: Brawl
mana_cost: "{3}{R}{R}"
colors: [red]
types: [Instant]
text: |-
  Until end of turn, all creatures gain "{T}: This creature deals damage equal to its power to target creature."
