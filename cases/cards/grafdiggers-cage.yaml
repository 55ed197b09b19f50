format: 1
name: Grafdigger's Cage
mana_cost: "{1}"
types: [Artifact]
text: |-
  Creature cards in graveyards and libraries can't enter the battlefield.
  Players can't cast spells from graveyards or libraries.
