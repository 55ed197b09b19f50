format: 1
name: Sylvan Primordial
mana_cost: "{5}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Avatar]
power: "6"
toughness: "8"
keywords: [Reach]
text: |-
  Reach
  When this creature enters, for each opponent, destroy target noncreature permanent that player controls. For each permanent destroyed this way, search your library for a Forest card and put that card onto the battlefield tapped. Then shuffle.
