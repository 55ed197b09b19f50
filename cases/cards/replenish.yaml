format: 1
name: Replenish
mana_cost: "{3}{W}"
colors: [white]
types: [Sorcery]
text: |-
  Return all enchantment cards from your graveyard to the battlefield.
