format: 1
name: Enhanced Surveillance
mana_cost: "{1}{U}"
colors: [blue]
types: [Enchantment]
text: |-
  You may look at an additional two cards each time you surveil.
  Exile this enchantment: Shuffle your graveyard into your library.
