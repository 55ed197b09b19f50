format: 1
name: Recoil
mana_cost: "{1}{U}{B}"
colors: [blue, black]
types: [Instant]
text: |-
  Return target permanent to its owner's hand. Then that player discards a card.
