format: 1
name: Debt to the Deathless
mana_cost: "{X}{W}{W}{B}{B}"
colors: [white, black]
types: [Sorcery]
text: |-
  Each opponent loses two times X life. You gain life equal to the life lost this way.
