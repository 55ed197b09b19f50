format: 1
name: Banisher Priest
mana_cost: "{1}{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Cleric]
power: "2"
toughness: "2"
text: |-
  When this creature enters, exile target creature an opponent controls until this creature leaves the battlefield.
