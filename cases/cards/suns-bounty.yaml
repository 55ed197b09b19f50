format: 1
name: Sun's Bounty
mana_cost: "{1}{W}"
colors: [white]
types: [Instant]
keywords: [Recover]
text: |-
  You gain 4 life.
  Recover {1}{W}
