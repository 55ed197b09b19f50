format: 1
name: Slaughter the Strong
mana_cost: "{1}{W}{W}"
colors: [white]
types: [Sorcery]
text: |-
  Each player chooses any number of creatures they control with total power 4 or less, then sacrifices all other creatures they control.
