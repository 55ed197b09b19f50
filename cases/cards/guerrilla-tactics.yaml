format: 1
name: Guerrilla Tactics
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
text: |-
  Guerrilla Tactics deals 2 damage to any target.
  When a spell or ability an opponent controls causes you to discard this card, it deals 4 damage to any target.
