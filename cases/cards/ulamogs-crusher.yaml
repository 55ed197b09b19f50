format: 1
name: Ulamog's Crusher
mana_cost: "{8}"
types: [Creature]
subtypes: [Eldrazi]
power: "8"
toughness: "8"
keywords: [Annihilator]
text: |-
  Annihilator 2
  This creature attacks each combat if able.
