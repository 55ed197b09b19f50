format: 1
name: Balance
mana_cost: "{1}{W}"
colors: [white]
types: [Sorcery]
text: |-
  Each player chooses a number of lands they control equal to the number of lands controlled by the player who controls the fewest, then sacrifices the rest. Players discard cards and sacrifice creatures the same way.
