format: 1
name: Sultai Charm
mana_cost: "{B}{G}{U}"
colors: [blue, black, green]
types: [Instant]
text: |-
  Choose one —
  • Destroy target monocolored creature.
  • Destroy target artifact or enchantment.
  • Draw two cards, then discard a card.
