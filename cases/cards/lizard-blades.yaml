format: 1
name: Lizard Blades
mana_cost: "{1}{R}"
colors: [red]
types: [Artifact, Creature]
subtypes: [Equipment, Lizard]
power: "1"
toughness: "1"
keywords: [Double strike, Reconfigure]
text: |-
  Double strike
  Equipped creature has double strike.
  Reconfigure {2}
