format: 1
name: Cloudfin Raptor
mana_cost: "{U}"
colors: [blue]
types: [Creature]
subtypes: [Bird, Mutant]
power: "0"
toughness: "1"
keywords: [Evolve, Flying]
text: |-
  Flying
  Evolve
