format: 1
name: Aeromunculus
mana_cost: "{1}{G}{U}"
colors: [blue, green]
types: [Creature]
subtypes: [Homunculus, Mutant]
power: "2"
toughness: "3"
keywords: [Adapt, Flying]
text: |-
  Flying
  {2}{G}{U}: Adapt 1.
