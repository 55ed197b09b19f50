format: 1
name: Explosive Derailment
mana_cost: "{R}"
colors: [red]
types: [Instant]
keywords: [Spree]
text: |-
  Spree
  + {2} — Explosive Derailment deals 4 damage to target creature.
  + {2} — Destroy target artifact.
