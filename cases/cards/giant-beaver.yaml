format: 1
name: Giant Beaver
mana_cost: "{3}{G}"
colors: [green]
types: [Creature]
subtypes: [Beaver, Mount]
power: "4"
toughness: "4"
keywords: [Saddle, Vigilance]
text: |-
  Vigilance
  Whenever this creature attacks while saddled, put a +1/+1 counter on target creature that saddled it this turn.
  Saddle 3
