format: 1
name: Fungal Infection
mana_cost: "{B}"
colors: [black]
types: [Instant]
text: |-
  Target creature gets -1/-1 until end of turn. Create a 1/1 green Saproling creature token.
