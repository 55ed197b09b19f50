format: 1
name: Trail of Mystery
mana_cost: "{1}{G}"
colors: [green]
types: [Enchantment]
text: |-
  Whenever a face-down creature you control enters, you may search your library for a basic land card, reveal it, put it into your hand, then shuffle.
  Whenever a permanent you control is turned face up, if it's a creature, it gets +2/+2 until end of turn.
