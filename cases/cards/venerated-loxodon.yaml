format: 1
name: Venerated Loxodon
mana_cost: "{4}{W}"
colors: [white]
types: [Creature]
subtypes: [Elephant, Cleric]
power: "4"
toughness: "4"
keywords: [Convoke]
text: |-
  Convoke
  When this creature enters, put a +1/+1 counter on each creature that convoked it.
