format: 1
name: Elven Riders
mana_cost: "{3}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf]
power: "3"
toughness: "3"
text: |-
  This creature can't be blocked except by Walls and/or creatures with flying.
