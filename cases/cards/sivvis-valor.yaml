format: 1
name: Sivvi's Valor
mana_cost: "{2}{W}"
colors: [white]
types: [Instant]
text: |-
  If you control a Plains, you may tap an untapped creature you control rather than pay this spell's mana cost.
  All damage that would be dealt to target creature this turn is dealt to you instead.
