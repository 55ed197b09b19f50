format: 1
name: Blight Mamba
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Phyrexian, Snake]
power: "1"
toughness: "1"
keywords: [Infect]
text: |-
  Infect
  {1}{G}: Regenerate this creature.
