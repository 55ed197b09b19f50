format: 1
name: Tree of Perdition
mana_cost: "{3}{B}"
colors: [black]
types: [Creature]
subtypes: [Plant]
power: "0"
toughness: "13"
keywords: [Defender]
text: |-
  Defender
  {T}: Exchange target opponent's life total with this creature's toughness.
