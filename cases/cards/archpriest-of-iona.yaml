format: 1
name: Archpriest of Iona
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Cleric]
power: "*"
toughness: "2"
text: |-
  Archpriest of Iona's power is equal to the number of creatures in your party.
  At the beginning of combat on your turn, if you have a full party, target creature gets +1/+1 and gains flying until end of turn.
