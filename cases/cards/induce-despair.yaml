format: 1
name: Induce Despair
mana_cost: "{2}{B}"
colors: [black]
types: [Instant]
text: |-
  As an additional cost to cast this spell, reveal a creature card from your hand.
  Target creature gets -X/-X until end of turn, where X is the revealed card's mana value.
