format: 1
name: Icatian Crier
mana_cost: "{2}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Spellshaper]
power: "1"
toughness: "1"
text: |-
  {1}{W}, {T}, Discard a card: Create two 1/1 white Citizen creature tokens.
