format: 1
name: Crumbling Vestige
types: [Land]
text: |-
  This land enters tapped.
  When this land enters, add one mana of any color.
  {T}: Add {C}.
