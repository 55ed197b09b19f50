format: 1
name: Spatial Contortion
mana_cost: "{1}{C}"
types: [Instant]
text: |-
  Target creature gets +3/-3 until end of turn.
