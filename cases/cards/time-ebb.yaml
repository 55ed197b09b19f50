format: 1
name: Time Ebb
mana_cost: "{2}{U}"
colors: [blue]
types: [Sorcery]
text: |-
  Put target creature on top of its owner's library.
