format: 1
name: City of Brass
types: [Land]
text: |-
  Whenever this land becomes tapped, it deals 1 damage to you.
  {T}: Add one mana of any color.
