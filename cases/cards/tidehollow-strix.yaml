format: 1
name: Tidehollow Strix
mana_cost: "{U}{B}"
colors: [blue, black]
types: [Artifact, Creature]
subtypes: [Bird]
power: "2"
toughness: "1"
keywords: [Deathtouch, Flying]
text: |-
  Flying
  Deathtouch
