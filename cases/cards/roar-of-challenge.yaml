format: 1
name: Roar of Challenge
mana_cost: "{2}{G}"
colors: [green]
types: [Sorcery]
keywords: [Ferocious]
text: |-
  All creatures able to block target creature this turn do so.
  Ferocious — That creature gains indestructible until end of turn if you control a creature with power 4 or greater.
