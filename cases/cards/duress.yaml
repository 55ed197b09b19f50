format: 1
name: Duress
mana_cost: "{B}"
colors: [black]
types: [Sorcery]
text: |-
  Target opponent reveals their hand. You choose a noncreature, nonland card from it. That player discards that card.
