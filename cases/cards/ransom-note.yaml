format: 1
name: Ransom Note
mana_cost: "{1}"
types: [Artifact]
subtypes: [Clue]
keywords: [Cloak, Goad, Surveil]
text: |-
  When this artifact enters, surveil 1.
  {2}, Sacrifice this artifact: Choose one —
  • Cloak the top card of your library.
  • Goad target creature.
  • Draw a card.
