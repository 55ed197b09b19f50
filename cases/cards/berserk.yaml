format: 1
name: Berserk
mana_cost: "{G}"
colors: [green]
types: [Instant]
text: |-
  Cast this spell only before the combat damage step.
  Target creature gains trample and gets +X/+0 until end of turn, where X is its power. At the beginning of the next end step, destroy that creature if it attacked this turn.
