format: 1
name: Angel's Tomb
mana_cost: "{3}"
types: [Artifact]
text: |-
  Whenever a creature you control enters, you may have this artifact become a 3/3 white Angel artifact creature with flying until end of turn.
