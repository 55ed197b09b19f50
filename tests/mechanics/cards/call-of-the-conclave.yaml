format: 1
name: Call of the Conclave
mana_cost: "{G}{W}"
colors: [white, green]
types: [Sorcery]
text: |-
  Create a 3/3 green Centaur creature token.
