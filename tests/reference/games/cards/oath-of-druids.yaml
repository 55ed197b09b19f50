format: 1
name: Oath of Druids
mana_cost: "{1}{G}"
colors: [green]
types: [Enchantment]
text: |-
  At the beginning of each player's upkeep, that player chooses target player who controls more creatures than they do and is their opponent. The first player may reveal cards from the top of their library until they reveal a creature card. If the first player does, that player puts that card onto the battlefield and all other cards revealed this way into their graveyard.
