format: 1
name: Phyrexian Furnace
mana_cost: "{1}"
types: [Artifact]
text: |-
  {T}: Exile the bottom card of target player's graveyard.
  {1}, Sacrifice this artifact: Exile target card from a graveyard. Draw a card.
