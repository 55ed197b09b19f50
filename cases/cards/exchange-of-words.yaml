format: 1
name: Exchange of Words
mana_cost: "{1}{U}{U}"
colors: [blue]
types: [Enchantment]
text: |-
  When this enchantment enters, choose two target creatures. For as long as this enchantment remains on the battlefield, exchange the text boxes of those creatures.
