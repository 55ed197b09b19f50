format: 1
name: Sami's Curiosity
mana_cost: "{G}"
colors: [green]
types: [Sorcery]
text: |-
  You gain 2 life. Create a Lander token.
