format: 1
name: Baleful Strix
mana_cost: "{U}{B}"
colors: [blue, black]
types: [Artifact, Creature]
subtypes: [Bird]
power: "1"
toughness: "1"
keywords: [Deathtouch, Flying]
text: |-
  Flying, deathtouch
  When this creature enters, draw a card.
