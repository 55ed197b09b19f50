format: 1
name: Galvanizing Sawship
mana_cost: "{5}{R}"
colors: [red]
types: [Artifact]
subtypes: [Spacecraft]
power: "6"
toughness: "5"
keywords: [Station]
text: |-
  Station
  3+ | Flying, haste
