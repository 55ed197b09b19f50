format: 1
name: Experiment One
mana_cost: "{G}"
colors: [green]
types: [Creature]
subtypes: [Human, Ooze]
power: "1"
toughness: "1"
keywords: [Evolve, Heal]
text: |-
  Evolve
  Remove two +1/+1 counters from this creature: Regenerate it.
