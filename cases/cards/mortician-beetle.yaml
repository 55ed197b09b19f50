format: 1
name: Mortician Beetle
mana_cost: "{B}"
colors: [black]
types: [Creature]
subtypes: [Insect]
power: "1"
toughness: "1"
text: |-
  Whenever a player sacrifices a creature, you may put a +1/+1 counter on this creature.
