format: 1
name: Norn's Annex
mana_cost: "{3}{W/P}{W/P}"
colors: [white]
types: [Artifact]
text: |-
  Creatures can't attack you or planeswalkers you control unless their controller pays {W/P} for each of those creatures.
