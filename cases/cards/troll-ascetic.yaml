format: 1
name: Troll Ascetic
mana_cost: "{1}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Troll, Shaman]
power: "3"
toughness: "2"
keywords: [Hexproof]
text: |-
  Hexproof
  {1}{G}: Regenerate this creature.
