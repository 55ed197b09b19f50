format: 1
name: Allies at Last
mana_cost: "{2}{G}"
colors: [green]
types: [Instant]
keywords: [Affinity]
text: |-
  Affinity for Allies
  Up to two target creatures you control each deal damage equal to their power to target creature an opponent controls.
