format: 1
name: Precognition Field
mana_cost: "{3}{U}"
colors: [blue]
types: [Enchantment]
text: |-
  You may look at the top card of your library any time.
  You may cast instant and sorcery spells from the top of your library.
  {3}: Exile the top card of your library.
