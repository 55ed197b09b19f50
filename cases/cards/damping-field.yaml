format: 1
name: Damping Field
mana_cost: "{2}{W}"
colors: [white]
types: [Enchantment]
text: |-
  Players can't untap more than one artifact during their untap steps.
