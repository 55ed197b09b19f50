format: 1
name: Lucky Clover
mana_cost: "{2}"
types: [Artifact]
text: |-
  Whenever you cast an Adventure instant or sorcery spell, copy it. You may choose new targets for the copy.
