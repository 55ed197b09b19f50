format: 1
name: "Bosh, Iron Golem"
mana_cost: "{8}"
supertypes: [Legendary]
types: [Artifact, Creature]
subtypes: [Golem]
power: "6"
toughness: "7"
keywords: [Trample]
text: |-
  Trample
  {3}{R}, Sacrifice an artifact: Bosh deals damage equal to the sacrificed artifact's mana value to any target.
