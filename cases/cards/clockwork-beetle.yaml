format: 1
name: Clockwork Beetle
mana_cost: "{1}"
types: [Artifact, Creature]
subtypes: [Insect]
power: "0"
toughness: "0"
text: |-
  This creature enters with two +1/+1 counters on it.
  Whenever this creature attacks or blocks, remove a +1/+1 counter from it at end of combat.
