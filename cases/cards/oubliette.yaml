format: 1
name: Oubliette
mana_cost: "{1}{B}{B}"
colors: [black]
types: [Enchantment]
text: |-
  When this enchantment enters, target creature phases out until this enchantment leaves the battlefield. Tap that creature as it phases in this way.
