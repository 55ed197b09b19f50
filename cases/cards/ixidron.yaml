format: 1
name: Ixidron
mana_cost: "{3}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Illusion]
power: "*"
toughness: "*"
text: |-
  As this creature enters, turn all other nontoken creatures face down.
  Ixidron's power and toughness are each equal to the number of face-down creatures on the battlefield.
