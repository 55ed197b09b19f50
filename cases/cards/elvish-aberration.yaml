format: 1
name: Elvish Aberration
mana_cost: "{5}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Mutant]
power: "4"
toughness: "5"
keywords: [Cycling, Forestcycling, Landcycling, Typecycling]
text: |-
  {T}: Add {G}{G}{G}.
  Forestcycling {2}
