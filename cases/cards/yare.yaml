format: 1
name: Yare
mana_cost: "{2}{W}"
colors: [white]
types: [Instant]
text: |-
  Target creature defending player controls gets +3/+0 until end of turn. That creature can block up to two additional creatures this turn.
