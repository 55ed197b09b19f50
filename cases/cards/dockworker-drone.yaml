format: 1
name: Dockworker Drone
mana_cost: "{1}{W}"
colors: [white]
types: [Artifact, Creature]
subtypes: [Robot]
power: "1"
toughness: "1"
text: |-
  This creature enters with a +1/+1 counter on it.
  When this creature dies, put its counters on target creature you control.
