format: 1
name: Open the Vaults
mana_cost: "{4}{W}{W}"
colors: [white]
types: [Sorcery]
text: |-
  Return all artifact and enchantment cards from all graveyards to the battlefield under their owners' control.
