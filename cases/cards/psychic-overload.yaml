format: 1
name: Psychic Overload
mana_cost: "{3}{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant permanent
  When this Aura enters, tap enchanted permanent.
  Enchanted permanent doesn't untap during its controller's untap step.
  Enchanted permanent has "Discard two artifact cards: Untap this permanent."
