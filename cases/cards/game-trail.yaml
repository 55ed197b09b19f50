format: 1
name: Game Trail
types: [Land]
text: |-
  As this land enters, you may reveal a Mountain or Forest card from your hand. If you don't, this land enters tapped.
  {T}: Add {R} or {G}.
