format: 1
name: "Marvin, Murderous Mimic"
mana_cost: "{2}"
supertypes: [Legendary]
types: [Artifact, Creature]
subtypes: [Toy]
power: "2"
toughness: "2"
text: |-
  Marvin has all activated abilities of creatures you control that don't have the same name as this creature.
