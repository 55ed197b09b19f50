format: 1
name: Cyber Conversion
mana_cost: "{U}{U}"
colors: [blue]
types: [Instant]
text: |-
  Turn target creature face down. It's a 2/2 Cyberman artifact creature.
