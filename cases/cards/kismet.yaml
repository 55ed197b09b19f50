format: 1
name: Kismet
mana_cost: "{3}{W}"
colors: [white]
types: [Enchantment]
text: |-
  Artifacts, creatures, and lands your opponents control enter tapped.
