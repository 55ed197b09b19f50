format: 1
name: Force of Will
mana_cost: "{3}{U}{U}"
colors: [blue]
types: [Instant]
text: |-
  You may pay 1 life and exile a blue card from your hand rather than pay this spell's mana cost.
  Counter target spell.
