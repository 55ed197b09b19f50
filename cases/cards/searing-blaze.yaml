format: 1
name: Searing Blaze
mana_cost: "{R}{R}"
colors: [red]
types: [Instant]
keywords: [Landfall]
text: |-
  Searing Blaze deals 1 damage to target player or planeswalker and 1 damage to target creature that player or that planeswalker's controller controls.
  Landfall — If you had a land enter the battlefield under your control this turn, Searing Blaze deals 3 damage to that player or planeswalker and 3 damage to that creature instead.
