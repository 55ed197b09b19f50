format: 1
name: Crippling Chill
mana_cost: "{2}{U}"
colors: [blue]
types: [Instant]
text: |-
  Tap target creature. It doesn't untap during its controller's next untap step.
  Draw a card.
