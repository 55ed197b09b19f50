format: 1
name: Goblin Warchief
mana_cost: "{1}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin, Warrior]
power: "2"
toughness: "2"
text: |-
  Goblin spells you cast cost {1} less to cast.
  Goblins you control have haste.
