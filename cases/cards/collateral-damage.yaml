format: 1
name: Collateral Damage
mana_cost: "{R}"
colors: [red]
types: [Instant]
text: |-
  As an additional cost to cast this spell, sacrifice a creature.
  Collateral Damage deals 3 damage to any target.
