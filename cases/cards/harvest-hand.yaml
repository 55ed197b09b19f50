format: 1
name: Harvest Hand
mana_cost: "{3}"
types: [Artifact, Creature]
subtypes: [Scarecrow]
power: "2"
toughness: "2"
keywords: [Transform]
text: |-
  When this creature dies, return it to the battlefield transformed under your control.
layout: transform
back:
  name: Scrounged Scythe
  types: [Artifact]
  subtypes: [Equipment]
  keywords: [Equip]
  text: |-
    Equipped creature gets +1/+1.
    As long as equipped creature is a Human, it has menace.
    Equip {2}
