format: 1
name: Fiend Hunter
mana_cost: "{1}{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Cleric]
power: "1"
toughness: "3"
text: |-
  When this creature enters, you may exile another target creature.
  When this creature leaves the battlefield, return the exiled card to the battlefield under its owner's control.
