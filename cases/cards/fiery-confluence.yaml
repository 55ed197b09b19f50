format: 1
name: Fiery Confluence
mana_cost: "{2}{R}{R}"
colors: [red]
types: [Sorcery]
text: |-
  Choose three. You may choose the same mode more than once.
  • Fiery Confluence deals 1 damage to each creature.
  • Fiery Confluence deals 2 damage to each opponent.
  • Destroy target artifact.
