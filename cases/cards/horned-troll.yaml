format: 1
name: Horned Troll
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Troll]
power: "2"
toughness: "2"
text: |-
  {G}: Regenerate this creature.
