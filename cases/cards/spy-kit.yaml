format: 1
name: Spy Kit
mana_cost: "{2}"
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  Equipped creature gets +1/+1 and has all names of nonlegendary creature cards in addition to its name.
  Equip {2}
