format: 1
name: March of Wretched Sorrow
mana_cost: "{X}{B}"
colors: [black]
types: [Instant]
text: |-
  As an additional cost to cast this spell, you may exile any number of black cards from your hand. This spell costs {2} less to cast for each card exiled this way.
  March of Wretched Sorrow deals X damage to target creature or planeswalker and you gain X life.
