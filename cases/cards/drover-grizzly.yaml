format: 1
name: Drover Grizzly
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Bear, Mount]
power: "4"
toughness: "2"
keywords: [Saddle]
text: |-
  Whenever this creature attacks while saddled, creatures you control gain trample until end of turn.
  Saddle 1
