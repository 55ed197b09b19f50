format: 1
name: Primeval Bounty
mana_cost: "{5}{G}"
colors: [green]
types: [Enchantment]
keywords: [Landfall]
text: |-
  Whenever you cast a creature spell, create a 3/3 green Beast creature token.
  Whenever you cast a noncreature spell, put three +1/+1 counters on target creature you control.
  Landfall — Whenever a land you control enters, you gain 3 life.
