format: 1
name: Train of Thought
mana_cost: "{1}{U}"
colors: [blue]
types: [Sorcery]
keywords: [Replicate]
text: |-
  Replicate {1}{U}
  Draw a card.
