format: 1
name: Mox Diamond
mana_cost: "{0}"
types: [Artifact]
text: |-
  If this artifact would enter, you may discard a land card instead. If you do, put this artifact onto the battlefield. If you don't, put it into its owner's graveyard.
  {T}: Add one mana of any color.
