format: 1
name: Silent Arbiter
mana_cost: "{4}"
types: [Artifact, Creature]
subtypes: [Construct]
power: "1"
toughness: "5"
text: |-
  No more than one creature can attack each combat.
  No more than one creature can block each combat.
