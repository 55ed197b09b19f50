format: 1
name: Tsabo's Web
mana_cost: "{2}"
types: [Artifact]
text: |-
  When this artifact enters, draw a card.
  Each land with an activated ability that isn't a mana ability doesn't untap during its controller's untap step.
