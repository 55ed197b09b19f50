format: 1
name: Evolution Witness
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Shaman, Mutant]
power: "2"
toughness: "1"
keywords: [Adapt]
text: |-
  {1}{G}: Adapt 2.
  Whenever one or more +1/+1 counters are put on this creature, return target permanent card from your graveyard to your hand.
