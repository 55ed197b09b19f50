format: 1
name: The Gold Saucer
types: [Land]
subtypes: [Town]
keywords: [Treasure]
text: |-
  {T}: Add {C}.
  {2}, {T}: Flip a coin. If you win the flip, create a Treasure token.
  {3}, {T}, Sacrifice two artifacts: Draw a card.
