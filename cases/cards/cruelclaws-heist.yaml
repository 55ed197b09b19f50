format: 1
name: Cruelclaw's Heist
mana_cost: "{B}{B}"
colors: [black]
types: [Sorcery]
keywords: [Gift]
text: |-
  Gift a card
  Target opponent reveals their hand. You choose a nonland card from it. Exile that card. If the gift was promised, you may cast that card for as long as it remains exiled, and mana of any type can be spent to cast it.
