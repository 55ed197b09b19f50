format: 1
name: Aven Fisher
mana_cost: "{3}{U}"
colors: [blue]
types: [Creature]
subtypes: [Bird, Soldier]
power: "2"
toughness: "2"
keywords: [Flying]
text: |-
  Flying
  When this creature dies, you may draw a card.
