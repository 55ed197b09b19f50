format: 1
name: Spyglass Siren
mana_cost: "{U}"
colors: [blue]
types: [Creature]
subtypes: [Siren, Pirate]
power: "1"
toughness: "1"
keywords: [Explore, Flying]
text: |-
  Flying
  When this creature enters, create a Map token.
