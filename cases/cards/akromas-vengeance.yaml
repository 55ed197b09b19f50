format: 1
name: Akroma's Vengeance
mana_cost: "{4}{W}{W}"
colors: [white]
types: [Sorcery]
keywords: [Cycling]
text: |-
  Destroy all artifacts, creatures, and enchantments.
  Cycling {3}
