format: 1
name: Prototype Portal
mana_cost: "{4}"
types: [Artifact]
keywords: [Imprint]
text: |-
  Imprint — When this artifact enters, you may exile an artifact card from your hand.
  {X}, {T}: Create a token that's a copy of the exiled card. X is the mana value of that card.
