format: 1
name: Aerie Bowmasters
mana_cost: "{2}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Dog, Archer]
power: "3"
toughness: "4"
keywords: [Megamorph, Reach]
text: |-
  Reach
  Megamorph {5}{G}
