format: 1
name: Simic Initiate
mana_cost: "{G}"
colors: [green]
types: [Creature]
subtypes: [Human, Mutant]
power: "0"
toughness: "0"
keywords: [Graft]
text: |-
  Graft 1
