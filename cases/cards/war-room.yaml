format: 1
name: War Room
types: [Land]
text: |-
  {T}: Add {C}.
  {3}, {T}, Pay life equal to the number of colors in your commanders' color identity: Draw a card.
