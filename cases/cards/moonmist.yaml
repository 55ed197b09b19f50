format: 1
name: Moonmist
mana_cost: "{1}{G}"
colors: [green]
types: [Instant]
keywords: [Transform]
text: |-
  Transform all Humans. Prevent all combat damage that would be dealt this turn by creatures other than Werewolves and Wolves.
