format: 1
name: Edgewall Inn
types: [Land]
text: |-
  This land enters tapped.
  As this land enters, choose a color.
  {T}: Add one mana of the chosen color.
  {3}, {T}, Sacrifice this land: Return target card that has an Adventure from your graveyard to your hand.
