format: 1
name: Elvish Champion
mana_cost: "{1}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf]
power: "2"
toughness: "2"
text: |-
  Other Elf creatures get +1/+1 and have forestwalk.
