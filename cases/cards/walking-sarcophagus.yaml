format: 1
name: Walking Sarcophagus
mana_cost: "{2}"
types: [Artifact, Creature]
subtypes: [Zombie, Cat]
power: "2"
toughness: "1"
keywords: [Max speed, "Start your engines!"]
text: |-
  Start your engines!
  Max speed — This creature gets +1/+2.
