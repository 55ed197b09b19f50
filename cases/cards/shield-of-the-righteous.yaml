format: 1
name: Shield of the Righteous
mana_cost: "{W}{U}"
colors: [white, blue]
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  Equipped creature gets +0/+2 and has vigilance.
  Whenever equipped creature blocks a creature, that creature doesn't untap during its controller's next untap step.
  Equip {2}
