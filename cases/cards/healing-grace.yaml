format: 1
name: Healing Grace
mana_cost: "{W}"
colors: [white]
types: [Instant]
text: |-
  Prevent the next 3 damage that would be dealt to any target this turn by a source of your choice. You gain 3 life.
