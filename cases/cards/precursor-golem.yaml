format: 1
name: Precursor Golem
mana_cost: "{5}"
types: [Artifact, Creature]
subtypes: [Golem]
power: "3"
toughness: "3"
text: |-
  When this creature enters, create two 3/3 colorless Golem artifact creature tokens.
  Whenever a player casts an instant or sorcery spell that targets only a single Golem, that player copies that spell for each other Golem that spell could target. Each copy targets a different one of those Golems.
