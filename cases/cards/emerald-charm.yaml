format: 1
name: Emerald Charm
mana_cost: "{G}"
colors: [green]
types: [Instant]
text: |-
  Choose one —
  • Untap target permanent.
  • Destroy target non-Aura enchantment.
  • Target creature loses flying until end of turn.
