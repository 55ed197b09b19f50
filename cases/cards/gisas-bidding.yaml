format: 1
name: Gisa's Bidding
mana_cost: "{2}{B}{B}"
colors: [black]
types: [Sorcery]
keywords: [Madness]
text: |-
  Create two 2/2 black Zombie creature tokens.
  Madness {2}{B}
