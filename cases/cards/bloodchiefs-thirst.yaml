format: 1
name: Bloodchief's Thirst
mana_cost: "{B}"
colors: [black]
types: [Sorcery]
keywords: [Kicker]
text: |-
  Kicker {2}{B}
  Destroy target creature or planeswalker with mana value 2 or less. If this spell was kicked, instead destroy target creature or planeswalker.
