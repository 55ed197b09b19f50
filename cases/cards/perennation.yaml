format: 1
name: Perennation
mana_cost: "{3}{W}{B}{G}"
colors: [white, black, green]
types: [Sorcery]
text: |-
  Return target permanent card from your graveyard to the battlefield with a hexproof counter and an indestructible counter on it.
