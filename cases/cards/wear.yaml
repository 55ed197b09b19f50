format: 1
name: Wear
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
keywords: [Fuse]
text: |-
  Destroy target artifact.
  Fuse
layout: split
back:
  name: Tear
  mana_cost: "{W}"
  colors: [white]
  types: [Instant]
  keywords: [Fuse]
  text: |-
    Destroy target enchantment.
    Fuse
