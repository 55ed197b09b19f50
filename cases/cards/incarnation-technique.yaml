format: 1
name: Incarnation Technique
mana_cost: "{4}{B}"
colors: [black]
types: [Sorcery]
keywords: [Demonstrate, Mill]
text: |-
  Demonstrate
  Mill five cards, then return a creature card from your graveyard to the battlefield.
