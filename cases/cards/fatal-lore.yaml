format: 1
name: Fatal Lore
mana_cost: "{2}{B}{B}"
colors: [black]
types: [Sorcery]
text: |-
  An opponent chooses one —
  • You draw three cards.
  • You destroy up to two target creatures that player controls. They can't be regenerated. That player draws up to three cards.
