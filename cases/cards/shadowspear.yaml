format: 1
name: Shadowspear
mana_cost: "{1}"
supertypes: [Legendary]
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  Equipped creature gets +1/+1 and has trample and lifelink.
  {1}: Permanents your opponents control lose hexproof and indestructible until end of turn.
  Equip {2}
