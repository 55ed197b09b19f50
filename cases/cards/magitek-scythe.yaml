format: 1
name: Magitek Scythe
mana_cost: "{4}"
types: [Artifact]
subtypes: [Equipment]
keywords: ["A Test of Your Reflexes!", Equip]
text: |-
  A Test of Your Reflexes! — When this Equipment enters, you may attach it to target creature you control. If you do, that creature gains first strike until end of turn and must be blocked this turn if able.
  Equipped creature gets +2/+1.
  Equip {2}
