format: 1
name: Back from the Brink
mana_cost: "{4}{U}{U}"
colors: [blue]
types: [Enchantment]
text: |-
  Exile a creature card from your graveyard and pay its mana cost: Create a token that's a copy of that card. Activate only as a sorcery.
