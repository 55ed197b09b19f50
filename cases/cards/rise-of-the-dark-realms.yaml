format: 1
name: Rise of the Dark Realms
mana_cost: "{7}{B}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Put all creature cards from all graveyards onto the battlefield under your control.
