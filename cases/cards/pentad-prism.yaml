format: 1
name: Pentad Prism
mana_cost: "{2}"
types: [Artifact]
keywords: [Sunburst]
text: |-
  Sunburst
  Remove a charge counter from this artifact: Add one mana of any color.
