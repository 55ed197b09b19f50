format: 1
name: Gandalf's Sanction
mana_cost: "{1}{U}{R}"
colors: [blue, red]
types: [Sorcery]
text: |-
  Gandalf's Sanction deals X damage to target creature, where X is the number of instant and sorcery cards in your graveyard. Excess damage is dealt to that creature's controller instead.
