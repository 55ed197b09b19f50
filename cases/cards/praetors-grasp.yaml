format: 1
name: Praetor's Grasp
mana_cost: "{1}{B}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Search target opponent's library for a card and exile it face down. Then that player shuffles. You may play that card for as long as it remains exiled.
