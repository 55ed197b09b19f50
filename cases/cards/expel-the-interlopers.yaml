format: 1
name: Expel the Interlopers
mana_cost: "{3}{W}{W}"
colors: [white]
types: [Sorcery]
text: |-
  Choose a number between 0 and 10. Destroy all creatures with power greater than or equal to the chosen number.
