format: 1
name: Monstrous Rage
mana_cost: "{R}"
colors: [red]
types: [Instant]
keywords: [Role token]
text: |-
  Target creature gets +2/+0 until end of turn. Create a Monster Role token attached to it.
