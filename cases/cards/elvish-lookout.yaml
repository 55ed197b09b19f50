format: 1
name: Elvish Lookout
mana_cost: "{G}"
colors: [green]
types: [Creature]
subtypes: [Elf]
power: "1"
toughness: "1"
keywords: [Shroud]
text: |-
  Shroud
