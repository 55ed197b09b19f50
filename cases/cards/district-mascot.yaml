format: 1
name: District Mascot
mana_cost: "{G}"
colors: [green]
types: [Creature]
subtypes: [Dog, Mount]
power: "0"
toughness: "0"
keywords: [Saddle]
text: |-
  This creature enters with a +1/+1 counter on it.
  {1}{G}, Remove two +1/+1 counters from this creature: Destroy target artifact.
  Whenever this creature attacks while saddled, put a +1/+1 counter on it.
  Saddle 1
