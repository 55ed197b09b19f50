format: 1
name: Mimic Vat
mana_cost: "{3}"
types: [Artifact]
keywords: [Imprint]
text: |-
  Imprint — Whenever a nontoken creature dies, you may exile that card. If you do, return each other card exiled with this artifact to its owner's graveyard.
  {3}, {T}: Create a token that's a copy of a card exiled with this artifact. It gains haste. Exile it at the beginning of the next end step.
