format: 1
name: Watchdog
mana_cost: "{3}"
types: [Artifact, Creature]
subtypes: [Dog]
power: "1"
toughness: "2"
text: |-
  This creature blocks each combat if able.
  As long as this creature is untapped, all creatures attacking you get -1/-0.
