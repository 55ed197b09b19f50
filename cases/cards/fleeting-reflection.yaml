format: 1
name: Fleeting Reflection
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
text: |-
  Target creature you control gains hexproof until end of turn. Untap that creature. Until end of turn, it becomes a copy of up to one other target creature.
