format: 1
name: Plague Spores
mana_cost: "{4}{B}{R}"
colors: [black, red]
types: [Sorcery]
text: |-
  Destroy target nonblack creature and target land. They can't be regenerated.
