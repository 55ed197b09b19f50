format: 1
name: Bone Shards
mana_cost: "{B}"
colors: [black]
types: [Sorcery]
text: |-
  As an additional cost to cast this spell, sacrifice a creature or discard a card.
  Destroy target creature or planeswalker.
