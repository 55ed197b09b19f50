format: 1
name: Command Tower
types: [Land]
text: |-
  {T}: Add one mana of any color in your commander's color identity.
