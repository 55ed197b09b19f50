format: 1
name: Ancient Imperiosaur
mana_cost: "{5}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Dinosaur]
power: "6"
toughness: "6"
keywords: [Convoke, Trample, Ward]
text: |-
  Convoke
  Trample, ward {2}
  This creature enters with two +1/+1 counters on it for each creature that convoked it.
