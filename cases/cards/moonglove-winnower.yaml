format: 1
name: Moonglove Winnower
mana_cost: "{3}{B}"
colors: [black]
types: [Creature]
subtypes: [Elf, Rogue]
power: "2"
toughness: "3"
keywords: [Deathtouch]
text: |-
  Deathtouch
