format: 1
name: Niko Aris
mana_cost: "{X}{W}{U}{U}"
colors: [white, blue]
supertypes: [Legendary]
types: [Planeswalker]
subtypes: [Niko]
loyalty: "3"
keywords: [Scry]
text: |-
  When Niko Aris enters, create X Shard tokens.
  +1: Up to one target creature you control can't be blocked this turn. Whenever that creature deals damage this turn, return it to its owner's hand.
  -1: Niko Aris deals 2 damage to target tapped creature for each card you've drawn this turn.
  -1: Create a Shard token.
