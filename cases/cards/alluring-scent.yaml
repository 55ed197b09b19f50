format: 1
name: Alluring Scent
mana_cost: "{1}{G}{G}"
colors: [green]
types: [Sorcery]
text: |-
  All creatures able to block target creature this turn do so.
