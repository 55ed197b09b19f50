format: 1
name: Tel-Jilad Chosen
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Warrior]
power: "2"
toughness: "1"
keywords: [Protection]
text: |-
  Protection from artifacts
