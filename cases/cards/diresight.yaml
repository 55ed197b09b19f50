format: 1
name: Diresight
mana_cost: "{2}{B}"
colors: [black]
types: [Sorcery]
keywords: [Surveil]
text: |-
  Surveil 2, then draw two cards. You lose 2 life.
