format: 1
name: Mercadia's Downfall
mana_cost: "{2}{R}"
colors: [red]
types: [Instant]
text: |-
  Each attacking creature gets +1/+0 until end of turn for each nonbasic land defending player controls.
