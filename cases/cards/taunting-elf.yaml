format: 1
name: Taunting Elf
mana_cost: "{G}"
colors: [green]
types: [Creature]
subtypes: [Elf]
power: "0"
toughness: "1"
text: |-
  All creatures able to block this creature do so.
