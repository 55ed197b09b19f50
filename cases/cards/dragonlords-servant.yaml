format: 1
name: Dragonlord's Servant
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin, Shaman]
power: "1"
toughness: "3"
text: |-
  Dragon spells you cast cost {1} less to cast.
