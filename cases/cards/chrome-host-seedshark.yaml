format: 1
name: Chrome Host Seedshark
mana_cost: "{2}{U}"
colors: [blue]
types: [Creature]
subtypes: [Phyrexian, Shark]
power: "2"
toughness: "4"
keywords: [Flying, Incubate, Transform]
text: |-
  Flying
  Whenever you cast a noncreature spell, incubate X, where X is that spell's mana value.
