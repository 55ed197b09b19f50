format: 1
name: Intrepid Adversary
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Scout]
power: "3"
toughness: "1"
keywords: [Lifelink]
text: |-
  Lifelink
  When this creature enters, you may pay {1}{W} any number of times. When you pay this cost one or more times, put that many valor counters on this creature.
  Creatures you control get +1/+1 for each valor counter on this creature.
