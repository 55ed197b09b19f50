format: 1
name: Branchblight Stalker
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Phyrexian, Elf, Scout]
power: "3"
toughness: "1"
keywords: [Toxic]
text: |-
  Toxic 2
