format: 1
name: Triskelion
mana_cost: "{6}"
types: [Artifact, Creature]
subtypes: [Construct]
power: "1"
toughness: "1"
text: |-
  This creature enters with three +1/+1 counters on it.
  Remove a +1/+1 counter from this creature: It deals 1 damage to any target.
