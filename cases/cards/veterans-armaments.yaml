format: 1
name: Veteran's Armaments
mana_cost: "{2}"
types: [Kindred, Artifact]
subtypes: [Soldier, Equipment]
keywords: [Equip]
text: |-
  Equipped creature has "Whenever this creature attacks or blocks, it gets +1/+1 until end of turn for each attacking creature."
  Whenever a Soldier creature enters, you may attach this Equipment to it.
  Equip {2}
