format: 1
name: Rabbit Battery
mana_cost: "{R}"
colors: [red]
types: [Artifact, Creature]
subtypes: [Equipment, Rabbit]
power: "1"
toughness: "1"
keywords: [Haste, Reconfigure]
text: |-
  Haste
  Equipped creature gets +1/+1 and has haste.
  Reconfigure {R}
