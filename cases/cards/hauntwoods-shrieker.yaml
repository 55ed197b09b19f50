format: 1
name: Hauntwoods Shrieker
mana_cost: "{1}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Beast, Mutant]
power: "3"
toughness: "3"
keywords: [Manifest, Manifest dread]
text: |-
  Whenever this creature attacks, manifest dread.
  {1}{G}: Reveal target face-down permanent. If it's a creature card, you may turn it face up.
