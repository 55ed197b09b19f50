format: 1
name: Gorgon Flail
mana_cost: "{2}"
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  Equipped creature gets +1/+1 and has deathtouch.
  Equip {2}
