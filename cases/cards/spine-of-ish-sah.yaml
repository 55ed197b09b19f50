format: 1
name: Spine of Ish Sah
mana_cost: "{7}"
types: [Artifact]
text: |-
  When this artifact enters, destroy target permanent.
  When this artifact is put into a graveyard from the battlefield, return it to its owner's hand.
