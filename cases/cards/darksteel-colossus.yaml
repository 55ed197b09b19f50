format: 1
name: Darksteel Colossus
mana_cost: "{11}"
types: [Artifact, Creature]
subtypes: [Golem]
power: "11"
toughness: "11"
keywords: [Indestructible, Trample]
text: |-
  Trample
  Indestructible
  If Darksteel Colossus would be put into a graveyard from anywhere, reveal Darksteel Colossus and shuffle it into its owner's library instead.
