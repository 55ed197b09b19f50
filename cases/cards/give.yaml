format: 1
name: Give
mana_cost: "{2}{G}"
colors: [green]
types: [Sorcery]
keywords: [Fuse]
text: |-
  Put three +1/+1 counters on target creature.
  Fuse
layout: split
back:
  name: Take
  mana_cost: "{2}{U}"
  colors: [blue]
  types: [Sorcery]
  keywords: [Fuse]
  text: |-
    Remove all +1/+1 counters from target creature you control. Draw that many cards.
    Fuse
