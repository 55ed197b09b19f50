format: 1
name: Shoreline Ranger
mana_cost: "{5}{U}"
colors: [blue]
types: [Creature]
subtypes: [Bird, Soldier, Ranger]
power: "3"
toughness: "4"
keywords: [Cycling, Flying, Islandcycling, Landcycling, Typecycling]
text: |-
  Flying
  Islandcycling {2}
