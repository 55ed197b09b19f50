format: 1
name: Lumberknot
mana_cost: "{2}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Treefolk]
power: "1"
toughness: "1"
keywords: [Hexproof]
text: |-
  Hexproof
  Whenever a creature dies, put a +1/+1 counter on this creature.
