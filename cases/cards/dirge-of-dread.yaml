format: 1
name: Dirge of Dread
mana_cost: "{2}{B}"
colors: [black]
types: [Sorcery]
keywords: [Cycling]
text: |-
  All creatures gain fear until end of turn.
  Cycling {1}{B}
  When you cycle this card, you may have target creature gain fear until end of turn.
