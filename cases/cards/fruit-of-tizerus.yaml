format: 1
name: Fruit of Tizerus
mana_cost: "{B}"
colors: [black]
types: [Sorcery]
keywords: [Escape]
text: |-
  Target player loses 2 life.
  Escape—{3}{B}, Exile three other cards from your graveyard.
