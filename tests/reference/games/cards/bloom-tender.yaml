format: 1
name: Bloom Tender
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Druid]
power: "1"
toughness: "1"
keywords: [Vivid]
text: |-
  Vivid — {T}: For each color among permanents you control, add one mana of that color.
