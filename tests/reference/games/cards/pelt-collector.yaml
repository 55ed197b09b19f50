format: 1
name: Pelt Collector
mana_cost: "{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Warrior]
power: "1"
toughness: "1"
text: |-
  Whenever another creature you control enters or dies, if that creature's power is greater than this creature's, put a +1/+1 counter on this creature.
  As long as this creature has three or more +1/+1 counters on it, it has trample.
