format: 1
name: Graceful Reprieve
mana_cost: "{1}{W}"
colors: [white]
types: [Instant]
text: |-
  When target creature dies this turn, return that card to the battlefield under its owner's control.
