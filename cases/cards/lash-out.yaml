format: 1
name: Lash Out
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
keywords: [Clash]
text: |-
  Lash Out deals 3 damage to target creature. Clash with an opponent. If you win, Lash Out deals 3 damage to that creature's controller.
