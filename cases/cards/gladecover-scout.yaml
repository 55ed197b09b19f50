format: 1
name: Gladecover Scout
mana_cost: "{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Scout]
power: "1"
toughness: "1"
keywords: [Hexproof]
text: |-
  Hexproof
