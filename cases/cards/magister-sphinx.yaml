format: 1
name: Magister Sphinx
mana_cost: "{4}{W}{U}{B}"
colors: [white, blue, black]
types: [Artifact, Creature]
subtypes: [Sphinx]
power: "5"
toughness: "5"
keywords: [Flying]
text: |-
  Flying
  When this creature enters, target player's life total becomes 10.
