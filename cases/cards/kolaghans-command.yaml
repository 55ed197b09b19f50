format: 1
name: Kolaghan's Command
mana_cost: "{1}{B}{R}"
colors: [black, red]
types: [Instant]
text: |-
  Choose two —
  • Return target creature card from your graveyard to your hand.
  • Target player discards a card.
  • Destroy target artifact.
  • Kolaghan's Command deals 2 damage to any target.
