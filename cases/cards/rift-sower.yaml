format: 1
name: Rift Sower
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Druid]
power: "1"
toughness: "3"
keywords: [Suspend]
text: |-
  {T}: Add one mana of any color.
  Suspend 2—{G}
