format: 1
name: Jade Avenger
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Frog, Samurai]
power: "2"
toughness: "2"
keywords: [Bushido]
text: |-
  Bushido 2
