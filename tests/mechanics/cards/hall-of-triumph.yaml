format: 1
name: Hall of Triumph
mana_cost: "{3}"
supertypes: [Legendary]
types: [Artifact]
text: |-
  As Hall of Triumph enters, choose a color.
  Creatures you control of the chosen color get +1/+1.
