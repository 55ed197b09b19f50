format: 1
name: Swiftwing Assailant
mana_cost: "{3}{W}"
colors: [white]
types: [Creature]
subtypes: [Bird, Warrior]
power: "3"
toughness: "3"
keywords: [Flying, Max speed, "Start your engines!"]
text: |-
  Flying
  Start your engines!
  Max speed — This creature gets +0/+1 and has vigilance.
