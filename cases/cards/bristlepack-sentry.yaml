format: 1
name: Bristlepack Sentry
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Plant, Wolf]
power: "3"
toughness: "3"
keywords: [Defender]
text: |-
  Defender
  As long as you control a creature with power 4 or greater, this creature can attack as though it didn't have defender.
