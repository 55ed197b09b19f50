format: 1
name: Great Intelligence's Plan
mana_cost: "{4}{U}{B}"
colors: [blue, black]
types: [Sorcery]
text: |-
  Draw three cards. Then target opponent faces a villainous choice — They discard three cards, or you may cast a spell from your hand without paying its mana cost.
