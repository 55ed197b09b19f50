format: 1
name: Stick Together
mana_cost: "{3}{W}{W}"
colors: [white]
types: [Sorcery]
text: |-
  Each player chooses a party from among creatures they control, then sacrifices the rest.
