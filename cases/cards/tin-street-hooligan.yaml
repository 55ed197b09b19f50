format: 1
name: Tin Street Hooligan
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin, Rogue]
power: "2"
toughness: "1"
text: |-
  When this creature enters, if {G} was spent to cast it, destroy target artifact.
