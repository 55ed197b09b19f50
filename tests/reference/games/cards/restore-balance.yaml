format: 1
name: Restore Balance
colors: [white]
types: [Sorcery]
keywords: [Suspend]
text: |-
  Suspend 6—{W}
  Each player chooses a number of lands they control equal to the number of lands controlled by the player who controls the fewest, then sacrifices the rest. Players sacrifice creatures and discard cards the same way.
