format: 1
name: Quirion Elves
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Druid]
power: "1"
toughness: "1"
text: |-
  As this creature enters, choose a color.
  {T}: Add {G}.
  {T}: Add one mana of the chosen color.
