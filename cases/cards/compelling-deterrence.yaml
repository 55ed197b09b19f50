format: 1
name: Compelling Deterrence
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
text: |-
  Return target nonland permanent to its owner's hand. Then that player discards a card if you control a Zombie.
