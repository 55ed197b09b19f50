format: 1
name: Epochrasite
mana_cost: "{2}"
types: [Artifact, Creature]
subtypes: [Construct]
power: "1"
toughness: "1"
text: |-
  This creature enters with three +1/+1 counters on it if you didn't cast it from your hand.
  When this creature dies, exile it with three time counters on it and it gains suspend.
