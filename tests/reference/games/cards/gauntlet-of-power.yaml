format: 1
name: Gauntlet of Power
mana_cost: "{5}"
types: [Artifact]
text: |-
  As this artifact enters, choose a color.
  Creatures of the chosen color get +1/+1.
  Whenever a basic land is tapped for mana of the chosen color, its controller adds an additional one mana of that color.
