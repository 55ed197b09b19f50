format: 1
name: Windfall
mana_cost: "{2}{U}"
colors: [blue]
types: [Sorcery]
text: |-
  Each player discards their hand, then draws cards equal to the greatest number of cards a player discarded this way.
