format: 1
name: Copy Artifact
mana_cost: "{1}{U}"
colors: [blue]
types: [Enchantment]
text: |-
  You may have this enchantment enter as a copy of any artifact on the battlefield, except it's an enchantment in addition to its other types.
