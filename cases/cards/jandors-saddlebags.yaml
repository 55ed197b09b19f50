format: 1
name: Jandor's Saddlebags
mana_cost: "{2}"
types: [Artifact]
text: |-
  {3}, {T}: Untap target creature.
