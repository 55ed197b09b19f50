format: 1
name: Shared Fate
mana_cost: "{4}{U}"
colors: [blue]
types: [Enchantment]
text: |-
  If a player would draw a card, that player exiles the top card of one of their opponents' libraries face down instead.
  Each player may look at cards they exiled with this enchantment, and they may play lands and cast spells from among those cards.
