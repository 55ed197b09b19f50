format: 1
name: Person of Interest
mana_cost: "{3}{R}"
colors: [red]
types: [Creature]
subtypes: [Human, Rogue]
power: "2"
toughness: "2"
keywords: [Suspect]
text: |-
  When this creature enters, suspect it. Create a 2/2 white and blue Detective creature token.
