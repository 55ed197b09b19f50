format: 1
name: "Obeka, Splitter of Seconds"
mana_cost: "{1}{U}{B}{R}"
colors: [blue, black, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Ogre, Warlock]
power: "2"
toughness: "5"
keywords: [Menace]
text: |-
  Menace
  Whenever Obeka deals combat damage to a player, you get that many additional upkeep steps after this phase.
