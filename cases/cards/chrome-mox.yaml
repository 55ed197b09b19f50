format: 1
name: Chrome Mox
mana_cost: "{0}"
types: [Artifact]
keywords: [Imprint]
text: |-
  Imprint — When this artifact enters, you may exile a nonartifact, nonland card from your hand.
  {T}: Add one mana of any of the exiled card's colors.
