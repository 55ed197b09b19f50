format: 1
name: Blind with Anger
mana_cost: "{3}{R}"
colors: [red]
types: [Instant]
subtypes: [Arcane]
text: |-
  Untap target nonlegendary creature and gain control of it until end of turn. That creature gains haste until end of turn.
