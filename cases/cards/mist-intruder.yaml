format: 1
name: Mist Intruder
mana_cost: "{1}{U}"
types: [Creature]
subtypes: [Eldrazi, Drone]
power: "1"
toughness: "2"
keywords: [Devoid, Flying, Ingest]
text: |-
  Devoid
  Flying
  Ingest
