format: 1
name: Molten Birth
mana_cost: "{1}{R}{R}"
colors: [red]
types: [Sorcery]
text: |-
  Create two 1/1 red Elemental creature tokens, then flip a coin. If you win the flip, return Molten Birth to its owner's hand.
