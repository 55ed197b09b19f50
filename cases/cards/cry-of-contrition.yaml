format: 1
name: Cry of Contrition
mana_cost: "{B}"
colors: [black]
types: [Sorcery]
keywords: [Haunt]
text: |-
  Target player discards a card.
  Haunt
  When the creature this card haunts dies, target player discards a card.
