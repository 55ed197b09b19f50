format: 1
name: Excavation Technique
mana_cost: "{3}{W}"
colors: [white]
types: [Sorcery]
keywords: [Demonstrate, Treasure]
text: |-
  Demonstrate
  Destroy target nonland permanent. Its controller creates two Treasure tokens.
