format: 1
name: Do or Die
mana_cost: "{1}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Separate all creatures target player controls into two piles. Destroy all creatures in the pile of that player's choice. They can't be regenerated.
