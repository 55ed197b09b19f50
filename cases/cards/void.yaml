format: 1
name: Void
mana_cost: "{3}{B}{R}"
colors: [black, red]
types: [Sorcery]
text: |-
  Choose a number. Destroy all artifacts and creatures with mana value equal to that number. Then target player reveals their hand and discards all nonland cards with mana value equal to the number.
