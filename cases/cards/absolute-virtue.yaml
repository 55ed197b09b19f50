format: 1
name: Absolute Virtue
mana_cost: "{6}{W}{U}"
colors: [white, blue]
supertypes: [Legendary]
types: [Creature]
subtypes: [Avatar, Warrior]
power: "8"
toughness: "8"
keywords: [Flying]
text: |-
  This spell can't be countered.
  Flying
  You have protection from each of your opponents.
