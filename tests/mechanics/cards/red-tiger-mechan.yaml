format: 1
name: Red Tiger Mechan
mana_cost: "{3}{R}"
colors: [red]
types: [Artifact, Creature]
subtypes: [Robot, Cat]
power: "3"
toughness: "3"
keywords: [Haste, Warp]
text: |-
  Haste
  Warp {1}{R}
