format: 1
name: Cabal Therapy
mana_cost: "{B}"
colors: [black]
types: [Sorcery]
keywords: [Flashback]
text: |-
  Choose a nonland card name. Target player reveals their hand and discards all cards with that name.
  Flashback—Sacrifice a creature.
