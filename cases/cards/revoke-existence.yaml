format: 1
name: Revoke Existence
mana_cost: "{1}{W}"
colors: [white]
types: [Sorcery]
text: |-
  Exile target artifact or enchantment.
