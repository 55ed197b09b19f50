format: 1
name: Mirrorweave
mana_cost: "{2}{W/U}{W/U}"
colors: [white, blue]
types: [Instant]
text: |-
  Each other creature becomes a copy of target nonlegendary creature until end of turn.
