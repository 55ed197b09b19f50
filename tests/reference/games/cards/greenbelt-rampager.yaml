format: 1
name: Greenbelt Rampager
mana_cost: "{G}"
colors: [green]
types: [Creature]
subtypes: [Elephant]
power: "3"
toughness: "4"
text: |-
  When this creature enters, pay {E}{E}. If you can't, return this creature to its owner's hand and you get {E}.
