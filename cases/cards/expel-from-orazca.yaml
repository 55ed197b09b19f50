format: 1
name: Expel from Orazca
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
keywords: [Ascend]
text: |-
  Ascend
  Return target nonland permanent to its owner's hand. If you have the city's blessing, you may put that permanent on top of its owner's library instead.
