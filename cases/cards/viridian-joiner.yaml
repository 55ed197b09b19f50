format: 1
name: Viridian Joiner
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Druid]
power: "1"
toughness: "2"
text: |-
  {T}: Add an amount of {G} equal to this creature's power.
