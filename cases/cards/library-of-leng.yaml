format: 1
name: Library of Leng
mana_cost: "{1}"
types: [Artifact]
text: |-
  You have no maximum hand size.
  If an effect causes you to discard a card, discard it, but you may put it on top of your library instead of into your graveyard.
