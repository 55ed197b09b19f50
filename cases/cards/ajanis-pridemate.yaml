format: 1
name: Ajani's Pridemate
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Cat, Soldier]
power: "2"
toughness: "2"
text: |-
  Whenever you gain life, put a +1/+1 counter on this creature.
