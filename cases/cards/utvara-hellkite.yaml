format: 1
name: Utvara Hellkite
mana_cost: "{6}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Dragon]
power: "6"
toughness: "6"
keywords: [Flying]
text: |-
  Flying
  Whenever a Dragon you control attacks, create a 6/6 red Dragon creature token with flying.
