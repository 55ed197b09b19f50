format: 1
name: Wildwood Scourge
mana_cost: "{X}{G}"
colors: [green]
types: [Creature]
subtypes: [Hydra]
power: "0"
toughness: "0"
text: |-
  This creature enters with X +1/+1 counters on it.
  Whenever one or more +1/+1 counters are put on another non-Hydra creature you control, put a +1/+1 counter on this creature.
