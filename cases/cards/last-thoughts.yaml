format: 1
name: Last Thoughts
mana_cost: "{3}{U}"
colors: [blue]
types: [Sorcery]
keywords: [Cipher]
text: |-
  Draw a card.
  Cipher
