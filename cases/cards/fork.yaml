format: 1
name: Fork
mana_cost: "{R}{R}"
colors: [red]
types: [Instant]
text: |-
  Copy target instant or sorcery spell, except that the copy is red. You may choose new targets for the copy.
