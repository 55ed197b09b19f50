format: 1
name: Spin into Myth
mana_cost: "{4}{U}"
colors: [blue]
types: [Instant]
keywords: [Fateseal]
text: |-
  Put target creature on top of its owner's library, then fateseal 2.
