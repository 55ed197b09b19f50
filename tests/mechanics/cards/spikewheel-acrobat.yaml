format: 1
name: Spikewheel Acrobat
mana_cost: "{3}{R}"
colors: [red]
types: [Creature]
subtypes: [Human, Rogue]
power: "5"
toughness: "2"
keywords: [Spectacle]
text: |-
  Spectacle {2}{R}
