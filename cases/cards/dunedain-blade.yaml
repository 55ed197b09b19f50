format: 1
name: "Dúnedain Blade"
mana_cost: "{1}{W}"
colors: [white]
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  Equipped creature gets +2/+1.
  Equip Human {1}
  Equip {3}
