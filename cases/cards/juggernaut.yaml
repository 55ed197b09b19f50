format: 1
name: Juggernaut
mana_cost: "{4}"
types: [Artifact, Creature]
subtypes: [Juggernaut]
power: "5"
toughness: "3"
text: |-
  This creature attacks each combat if able.
  This creature can't be blocked by Walls.
