format: 1
name: Endoskeleton
mana_cost: "{2}"
types: [Artifact]
text: |-
  You may choose not to untap this artifact during your untap step.
  {2}, {T}: Target creature gets +0/+3 for as long as this artifact remains tapped.
