format: 1
name: "Ib Halfheart, Goblin Tactician"
mana_cost: "{3}{R}"
colors: [red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Goblin, Advisor]
power: "3"
toughness: "2"
text: |-
  Whenever another Goblin you control becomes blocked, sacrifice it. If you do, it deals 4 damage to each creature blocking it.
  Sacrifice two Mountains: Create two 1/1 red Goblin creature tokens.
