format: 1
name: Meddle
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
text: |-
  If target spell has only one target and that target is a creature, change that spell's target to another creature.
