format: 1
name: Starforged Sword
mana_cost: "{4}"
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip, Gift]
text: |-
  Gift a tapped Fish
  When this Equipment enters, if the gift was promised, attach this Equipment to target creature you control.
  Equipped creature gets +3/+3 and loses flying.
  Equip {3}
