format: 1
name: Helping Hand
mana_cost: "{W}"
colors: [white]
types: [Sorcery]
text: |-
  Return target creature card with mana value 3 or less from your graveyard to the battlefield tapped.
