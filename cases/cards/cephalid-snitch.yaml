format: 1
name: Cephalid Snitch
mana_cost: "{1}{U}"
colors: [blue]
types: [Creature]
subtypes: [Octopus, Wizard]
power: "1"
toughness: "1"
text: |-
  Sacrifice this creature: Target creature loses protection from black until end of turn.
