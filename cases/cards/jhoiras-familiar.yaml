format: 1
name: Jhoira's Familiar
mana_cost: "{4}"
types: [Artifact, Creature]
subtypes: [Bird]
power: "2"
toughness: "2"
keywords: [Flying]
text: |-
  Flying
  Historic spells you cast cost {1} less to cast.
