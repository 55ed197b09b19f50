format: 1
name: Shallow Grave
mana_cost: "{1}{B}"
colors: [black]
types: [Instant]
text: |-
  Return the top creature card of your graveyard to the battlefield. That creature gains haste until end of turn. Exile it at the beginning of the next end step.
