format: 1
name: Vexing Shusher
mana_cost: "{R/G}{R/G}"
colors: [red, green]
types: [Creature]
subtypes: [Goblin, Shaman]
power: "2"
toughness: "2"
text: |-
  This spell can't be countered.
  {R/G}: Target spell can't be countered.
