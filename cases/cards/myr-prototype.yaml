format: 1
name: Myr Prototype
mana_cost: "{5}"
types: [Artifact, Creature]
subtypes: [Myr]
power: "2"
toughness: "2"
text: |-
  At the beginning of your upkeep, put a +1/+1 counter on this creature.
  This creature can't attack or block unless you pay {1} for each +1/+1 counter on it.
