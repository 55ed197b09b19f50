format: 1
name: Illusionist's Bracers
mana_cost: "{2}"
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  Whenever an ability of equipped creature is activated, if it isn't a mana ability, copy that ability. You may choose new targets for the copy.
  Equip {3}
