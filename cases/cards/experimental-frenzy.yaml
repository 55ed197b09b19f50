format: 1
name: Experimental Frenzy
mana_cost: "{3}{R}"
colors: [red]
types: [Enchantment]
text: |-
  You may look at the top card of your library any time.
  You may play lands and cast spells from the top of your library.
  You can't play lands or cast spells from your hand.
  {3}{R}: Destroy this enchantment.
