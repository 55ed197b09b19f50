format: 1
name: Demystify
mana_cost: "{W}"
colors: [white]
types: [Instant]
text: |-
  Destroy target enchantment.
