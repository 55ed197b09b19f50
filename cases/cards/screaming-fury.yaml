format: 1
name: Screaming Fury
mana_cost: "{2}{R}"
colors: [red]
types: [Sorcery]
text: |-
  Target creature gets +5/+0 and gains haste until end of turn.
