format: 1
name: Living Death
mana_cost: "{3}{B}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Each player exiles all creature cards from their graveyard, then sacrifices all creatures they control, then puts all cards they exiled this way onto the battlefield.
