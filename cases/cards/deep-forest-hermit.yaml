format: 1
name: Deep Forest Hermit
mana_cost: "{3}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Druid]
power: "1"
toughness: "1"
keywords: [Vanishing]
text: |-
  Vanishing 3
  When this creature enters, create four 1/1 green Squirrel creature tokens.
  Squirrels you control get +1/+1.
