format: 1
name: Rancorous Archaic
mana_cost: "{5}"
types: [Creature]
subtypes: [Avatar]
power: "2"
toughness: "2"
keywords: [Converge, Reach, Trample]
text: |-
  Trample, reach
  Converge — This creature enters with a +1/+1 counter on it for each color of mana spent to cast it.
