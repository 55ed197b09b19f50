format: 1
name: Mindlock Orb
mana_cost: "{3}{U}"
colors: [blue]
types: [Artifact]
text: |-
  Players can't search libraries.
