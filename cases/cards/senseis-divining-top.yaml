format: 1
name: Sensei's Divining Top
mana_cost: "{1}"
types: [Artifact]
text: |-
  {1}: Look at the top three cards of your library, then put them back in any order.
  {T}: Draw a card, then put this artifact on top of its owner's library.
