format: 1
name: Future Sight
mana_cost: "{2}{U}{U}{U}"
colors: [blue]
types: [Enchantment]
text: |-
  Play with the top card of your library revealed.
  You may play lands and cast spells from the top of your library.
