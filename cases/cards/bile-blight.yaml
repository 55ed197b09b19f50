format: 1
name: Bile Blight
mana_cost: "{B}{B}"
colors: [black]
types: [Instant]
text: |-
  Target creature and all other creatures with the same name as that creature get -3/-3 until end of turn.
