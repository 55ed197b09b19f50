format: 1
name: Termagant Swarm
mana_cost: "{X}{G}"
colors: [green]
types: [Creature]
subtypes: [Tyranid]
power: "0"
toughness: "0"
keywords: [Death Frenzy, Ravenous]
text: |-
  Ravenous
  Death Frenzy — When this creature dies, create a number of 1/1 green Tyranid creature tokens equal to this creature's power.
