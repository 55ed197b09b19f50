format: 1
name: Terastodon
mana_cost: "{6}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Elephant]
power: "9"
toughness: "9"
text: |-
  When this creature enters, you may destroy up to three target noncreature permanents. For each permanent put into a graveyard this way, its controller creates a 3/3 green Elephant creature token.
