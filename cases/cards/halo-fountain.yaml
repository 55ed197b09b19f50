format: 1
name: Halo Fountain
mana_cost: "{2}{W}"
colors: [white]
types: [Artifact]
text: |-
  {W}, {T}, Untap a tapped creature you control: Create a 1/1 green and white Citizen creature token.
  {W}{W}, {T}, Untap two tapped creatures you control: Draw a card.
  {W}{W}{W}{W}{W}, {T}, Untap fifteen tapped creatures you control: You win the game.
