format: 1
name: Bloodbraid Elf
mana_cost: "{2}{R}{G}"
colors: [red, green]
types: [Creature]
subtypes: [Elf, Berserker]
power: "3"
toughness: "2"
keywords: [Cascade, Haste]
text: |-
  Haste
  Cascade
