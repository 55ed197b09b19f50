format: 1
name: Silumgar's Scorn
mana_cost: "{U}{U}"
colors: [blue]
types: [Instant]
text: |-
  As an additional cost to cast this spell, you may reveal a Dragon card from your hand.
  Counter target spell unless its controller pays {1}. If you revealed a Dragon card or controlled a Dragon as you cast this spell, counter that spell instead.
