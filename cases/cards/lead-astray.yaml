format: 1
name: Lead Astray
mana_cost: "{1}{W}"
colors: [white]
types: [Instant]
text: |-
  Tap up to two target creatures.
