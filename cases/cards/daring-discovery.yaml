format: 1
name: Daring Discovery
mana_cost: "{4}{R}"
colors: [red]
types: [Sorcery]
keywords: [Discover]
text: |-
  Up to three target creatures can't block this turn.
  Discover 4.
