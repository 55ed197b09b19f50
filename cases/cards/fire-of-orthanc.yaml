format: 1
name: Fire of Orthanc
mana_cost: "{3}{R}"
colors: [red]
types: [Sorcery]
text: |-
  Destroy target artifact or land. Creatures without flying can't block this turn.
