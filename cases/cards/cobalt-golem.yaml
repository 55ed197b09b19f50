format: 1
name: Cobalt Golem
mana_cost: "{4}"
types: [Artifact, Creature]
subtypes: [Golem]
power: "2"
toughness: "3"
text: |-
  {1}{U}: This creature gains flying until end of turn.
