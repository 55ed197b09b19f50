format: 1
name: Royal Treatment
mana_cost: "{G}"
colors: [green]
types: [Instant]
keywords: [Role token]
text: |-
  Target creature you control gains hexproof until end of turn. Create a Royal Role token attached to that creature.
