format: 1
name: Malakir Blood-Priest
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Vampire, Cleric]
power: "2"
toughness: "1"
text: |-
  When this creature enters, each opponent loses X life and you gain X life, where X is the number of creatures in your party.
