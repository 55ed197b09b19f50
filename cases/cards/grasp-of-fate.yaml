format: 1
name: Grasp of Fate
mana_cost: "{1}{W}{W}"
colors: [white]
types: [Enchantment]
text: |-
  When this enchantment enters, for each opponent, exile up to one target nonland permanent that player controls until this enchantment leaves the battlefield.
