format: 1
name: Patriarch's Bidding
mana_cost: "{3}{B}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Each player chooses a creature type. Each player returns all creature cards of a type chosen this way from their graveyard to the battlefield.
