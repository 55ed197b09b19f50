format: 1
name: Valley Rannet
mana_cost: "{4}{R}{G}"
colors: [red, green]
types: [Creature]
subtypes: [Beast]
power: "6"
toughness: "3"
keywords: [Cycling, Forestcycling, Landcycling, Mountaincycling, Typecycling]
text: |-
  Mountaincycling {2}, forestcycling {2}
