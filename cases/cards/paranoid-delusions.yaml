format: 1
name: Paranoid Delusions
mana_cost: "{U}{B}"
colors: [blue, black]
types: [Sorcery]
keywords: [Cipher, Mill]
text: |-
  Target player mills three cards.
  Cipher
