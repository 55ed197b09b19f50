format: 1
name: Read the Runes
mana_cost: "{X}{U}"
colors: [blue]
types: [Instant]
text: |-
  Draw X cards. For each card drawn this way, discard a card unless you sacrifice a permanent.
