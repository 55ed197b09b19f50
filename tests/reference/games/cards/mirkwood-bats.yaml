format: 1
name: Mirkwood Bats
mana_cost: "{3}{B}"
colors: [black]
types: [Creature]
subtypes: [Bat]
power: "2"
toughness: "3"
keywords: [Flying]
text: |-
  Flying
  Whenever you create or sacrifice a token, each opponent loses 1 life.
