format: 1
name: Painter's Servant
mana_cost: "{2}"
types: [Artifact, Creature]
subtypes: [Scarecrow]
power: "1"
toughness: "3"
text: |-
  As this creature enters, choose a color.
  All cards that aren't on the battlefield, spells, and permanents are the chosen color in addition to their other colors.
