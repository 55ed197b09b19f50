format: 1
name: Thriving Isle
types: [Land]
text: |-
  This land enters tapped. As it enters, choose a color other than blue.
  {T}: Add {U} or one mana of the chosen color.
