format: 1
name: Morgue Burst
mana_cost: "{4}{B}{R}"
colors: [black, red]
types: [Sorcery]
text: |-
  Return target creature card from your graveyard to your hand. Morgue Burst deals damage to any target equal to the power of the card returned this way.
