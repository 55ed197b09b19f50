format: 1
name: Progenitor Exarch
mana_cost: "{X}{X}{W}"
colors: [white]
types: [Creature]
subtypes: [Phyrexian, Cat, Cleric]
power: "1"
toughness: "2"
keywords: [Incubate, Transform]
text: |-
  When this creature enters, incubate 3 X times.
  {T}: Transform target Incubator token you control.
