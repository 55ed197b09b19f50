format: 1
name: The Rack
mana_cost: "{1}"
types: [Artifact]
text: |-
  As this artifact enters, choose an opponent.
  At the beginning of the chosen player's upkeep, this artifact deals X damage to that player, where X is 3 minus the number of cards in their hand.
