format: 1
name: Cast Through Time
mana_cost: "{4}{U}{U}{U}"
colors: [blue]
types: [Enchantment]
text: |-
  Instant and sorcery spells you control have rebound.
