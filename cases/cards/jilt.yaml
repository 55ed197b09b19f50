format: 1
name: Jilt
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
keywords: [Kicker]
text: |-
  Kicker {1}{R}
  Return target creature to its owner's hand. If this spell was kicked, it deals 2 damage to another target creature.
