format: 1
name: Invigorate
mana_cost: "{2}{G}"
colors: [green]
types: [Instant]
text: |-
  If you control a Forest, rather than pay this spell's mana cost, you may have an opponent gain 3 life.
  Target creature gets +4/+4 until end of turn.
