format: 1
name: Flawless Maneuver
mana_cost: "{2}{W}"
colors: [white]
types: [Instant]
text: |-
  If you control a commander, you may cast this spell without paying its mana cost.
  Creatures you control gain indestructible until end of turn.
