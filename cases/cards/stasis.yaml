format: 1
name: Stasis
mana_cost: "{1}{U}"
colors: [blue]
types: [Enchantment]
text: |-
  Players skip their untap steps.
  At the beginning of your upkeep, sacrifice this enchantment unless you pay {U}.
