format: 1
name: Robot Domination
mana_cost: "{3}{B}"
colors: [black]
types: [Enchantment]
subtypes: [Plan]
text: |-
  Whenever one or more creature cards are put into your graveyard from anywhere, you draw a card, lose 1 life, and put a plan counter on this enchantment.
  When the third plan counter is put on this enchantment, sacrifice it and create three 2/2 colorless Robot Villain artifact creature tokens.
