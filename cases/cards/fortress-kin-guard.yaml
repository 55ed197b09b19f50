format: 1
name: Fortress Kin-Guard
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Dog, Soldier]
power: "1"
toughness: "2"
keywords: [Endure]
text: |-
  When this creature enters, it endures 1.
