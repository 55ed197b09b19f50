format: 1
name: Honored Knight-Captain
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Advisor, Knight]
power: "1"
toughness: "1"
text: |-
  When this creature enters, create a 1/1 white Human Soldier creature token.
  {4}{W}{W}, Sacrifice this creature: Search your library for an Equipment card, put it onto the battlefield, then shuffle.
