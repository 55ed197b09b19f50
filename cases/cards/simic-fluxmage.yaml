format: 1
name: Simic Fluxmage
mana_cost: "{2}{U}"
colors: [blue]
types: [Creature]
subtypes: [Merfolk, Wizard]
power: "1"
toughness: "2"
keywords: [Evolve]
text: |-
  Evolve
  {1}{U}, {T}: Move a +1/+1 counter from this creature onto target creature.
