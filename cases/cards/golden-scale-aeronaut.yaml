format: 1
name: Golden-Scale Aeronaut
mana_cost: "{4}{W}"
colors: [white]
types: [Creature]
subtypes: [Dwarf, Pilot]
power: "2"
toughness: "3"
keywords: [Backup, Flying]
text: |-
  Backup 1
  Flying
