format: 1
name: Collective Unconscious
mana_cost: "{4}{G}{G}"
colors: [green]
types: [Sorcery]
text: |-
  Draw a card for each creature you control.
