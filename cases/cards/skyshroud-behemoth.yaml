format: 1
name: Skyshroud Behemoth
mana_cost: "{5}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Beast]
power: "10"
toughness: "10"
keywords: [Fading]
text: |-
  Fading 2
  This creature enters tapped.
