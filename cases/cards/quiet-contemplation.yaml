format: 1
name: Quiet Contemplation
mana_cost: "{2}{U}"
colors: [blue]
types: [Enchantment]
text: |-
  Whenever you cast a noncreature spell, you may pay {1}. If you do, tap target creature an opponent controls and it doesn't untap during its controller's next untap step.
