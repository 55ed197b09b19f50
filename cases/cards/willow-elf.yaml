format: 1
name: Willow Elf
mana_cost: "{G}"
colors: [green]
types: [Creature]
subtypes: [Elf]
power: "1"
toughness: "1"
