format: 1
name: Ivory Tower
mana_cost: "{1}"
types: [Artifact]
text: |-
  At the beginning of your upkeep, you gain X life, where X is the number of cards in your hand minus 4.
