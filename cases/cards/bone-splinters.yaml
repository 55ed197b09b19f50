format: 1
name: Bone Splinters
mana_cost: "{B}"
colors: [black]
types: [Sorcery]
text: |-
  As an additional cost to cast this spell, sacrifice a creature.
  Destroy target creature.
