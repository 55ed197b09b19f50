format: 1
name: Skullcrack
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
text: |-
  Players can't gain life this turn. Damage can't be prevented this turn. Skullcrack deals 3 damage to target player or planeswalker.
