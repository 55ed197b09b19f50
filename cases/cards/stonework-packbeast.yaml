format: 1
name: Stonework Packbeast
mana_cost: "{2}"
types: [Artifact, Creature]
subtypes: [Beast]
power: "2"
toughness: "1"
text: |-
  Stonework Packbeast is also a Cleric, Rogue, Warrior, and Wizard.
  {2}: Add one mana of any color.
