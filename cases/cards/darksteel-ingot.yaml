format: 1
name: Darksteel Ingot
mana_cost: "{3}"
types: [Artifact]
keywords: [Indestructible]
text: |-
  Indestructible
  {T}: Add one mana of any color.
