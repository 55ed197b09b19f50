format: 1
name: Mishra's Self-Replicator
mana_cost: "{5}"
types: [Artifact, Creature]
subtypes: [Assembly-Worker]
power: "2"
toughness: "2"
text: |-
  Whenever you cast a historic spell, you may pay {1}. If you do, create a token that's a copy of this creature.
