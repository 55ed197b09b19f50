format: 1
name: Cloudstone Curio
mana_cost: "{3}"
types: [Artifact]
text: |-
  Whenever a nonartifact permanent you control enters, you may return another permanent you control that shares a permanent type with it to its owner's hand.
