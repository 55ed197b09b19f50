format: 1
name: Cursed Totem
mana_cost: "{2}"
types: [Artifact]
text: |-
  Activated abilities of creatures can't be activated.
