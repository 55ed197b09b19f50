format: 1
name: Demonspine Whip
mana_cost: "{B}{R}"
colors: [black, red]
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  {X}: Equipped creature gets +X/+0 until end of turn.
  Equip {1}
