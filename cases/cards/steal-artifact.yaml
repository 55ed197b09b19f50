format: 1
name: Steal Artifact
mana_cost: "{2}{U}{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant artifact
  You control enchanted artifact.
