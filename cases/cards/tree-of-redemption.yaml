format: 1
name: Tree of Redemption
mana_cost: "{3}{G}"
colors: [green]
types: [Creature]
subtypes: [Plant]
power: "0"
toughness: "13"
keywords: [Defender]
text: |-
  Defender
  {T}: Exchange your life total with this creature's toughness.
