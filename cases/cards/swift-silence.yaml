format: 1
name: Swift Silence
mana_cost: "{2}{W}{U}{U}"
colors: [white, blue]
types: [Instant]
text: |-
  Counter all other spells. Draw a card for each spell countered this way.
