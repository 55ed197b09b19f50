format: 1
name: Spellweaver Helix
mana_cost: "{3}"
types: [Artifact]
keywords: [Imprint]
text: |-
  Imprint — When this artifact enters, you may exile two target sorcery cards from a single graveyard.
  Whenever a player casts a card, if it has the same name as one of the cards exiled with this artifact, you may copy the other. If you do, you may cast the copy without paying its mana cost.
