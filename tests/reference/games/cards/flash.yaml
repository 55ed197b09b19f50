format: 1
name: Flash
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
text: |-
  You may put a creature card from your hand onto the battlefield. If you do, sacrifice it unless you pay its mana cost reduced by {2}.
