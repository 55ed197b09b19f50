format: 1
name: Rout
mana_cost: "{3}{W}{W}"
colors: [white]
types: [Sorcery]
text: |-
  You may cast this spell as though it had flash if you pay {2} more to cast it.
  Destroy all creatures. They can't be regenerated.
