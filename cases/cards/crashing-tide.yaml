format: 1
name: Crashing Tide
mana_cost: "{2}{U}"
colors: [blue]
types: [Sorcery]
text: |-
  This spell has flash as long as you control a Merfolk.
  Return target creature to its owner's hand.
  Draw a card.
