format: 1
name: "Fblthp, Lost on the Range"
mana_cost: "{1}{U}{U}"
colors: [blue]
supertypes: [Legendary]
types: [Creature]
subtypes: [Homunculus]
power: "1"
toughness: "1"
keywords: [Plot, Ward]
text: |-
  Ward {2}
  You may look at the top card of your library any time.
  The top card of your library has plot. The plot cost is equal to its mana cost.
  You may plot nonland cards from the top of your library.
