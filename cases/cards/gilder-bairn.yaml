format: 1
name: Gilder Bairn
mana_cost: "{1}{G/U}{G/U}"
colors: [blue, green]
types: [Creature]
subtypes: [Ouphe]
power: "1"
toughness: "3"
keywords: [Double]
text: |-
  {2}{G/U}, {Q}: Double the number of each kind of counter on target permanent.
