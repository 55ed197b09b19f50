format: 1
name: Elfhame Sanctuary
mana_cost: "{1}{G}"
colors: [green]
types: [Enchantment]
text: |-
  At the beginning of your upkeep, you may search your library for a basic land card, reveal that card, put it into your hand, then shuffle. If you do, you skip your draw step this turn.
