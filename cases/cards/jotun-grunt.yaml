format: 1
name: "Jötun Grunt"
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Giant, Soldier]
power: "4"
toughness: "4"
keywords: [Cumulative upkeep]
text: |-
  Cumulative upkeep—Put two cards from a single graveyard on the bottom of their owner's library.
