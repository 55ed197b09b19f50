format: 1
name: Arbiter of Knollridge
mana_cost: "{6}{W}"
colors: [white]
types: [Creature]
subtypes: [Giant, Wizard]
power: "5"
toughness: "5"
keywords: [Vigilance]
text: |-
  Vigilance
  When this creature enters, each player's life total becomes the highest life total among all players.
