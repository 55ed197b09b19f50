format: 1
name: Angelic Edict
mana_cost: "{4}{W}"
colors: [white]
types: [Sorcery]
text: |-
  Exile target creature or enchantment.
