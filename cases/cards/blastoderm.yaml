format: 1
name: Blastoderm
mana_cost: "{2}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Beast]
power: "5"
toughness: "5"
keywords: [Fading, Shroud]
text: |-
  Shroud
  Fading 3
