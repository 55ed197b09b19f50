format: 1
name: "Svogthos, the Restless Tomb"
types: [Land]
text: |-
  {T}: Add {C}.
  {3}{B}{G}: Until end of turn, this land becomes a black and green Plant Zombie creature with "This creature's power and toughness are each equal to the number of creature cards in your graveyard." It's still a land.
