format: 1
name: Port Town
types: [Land]
text: |-
  As this land enters, you may reveal a Plains or Island card from your hand. If you don't, this land enters tapped.
  {T}: Add {W} or {U}.
