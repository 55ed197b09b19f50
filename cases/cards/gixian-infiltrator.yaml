format: 1
name: Gixian Infiltrator
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Phyrexian, Human]
power: "2"
toughness: "1"
text: |-
  Whenever you sacrifice another permanent, put a +1/+1 counter on this creature.
