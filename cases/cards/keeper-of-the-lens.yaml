format: 1
name: Keeper of the Lens
mana_cost: "{1}"
types: [Artifact, Creature]
subtypes: [Golem]
power: "1"
toughness: "2"
text: |-
  You may look at face-down creatures you don't control any time.
