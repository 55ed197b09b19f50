format: 1
name: Canopy Claws
mana_cost: "{G}"
colors: [green]
types: [Instant]
keywords: [Flashback]
text: |-
  Target creature loses flying until end of turn.
  Flashback {G}
