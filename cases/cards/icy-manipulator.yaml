format: 1
name: Icy Manipulator
mana_cost: "{4}"
types: [Artifact]
text: |-
  {1}, {T}: Tap target artifact, creature, or land.
