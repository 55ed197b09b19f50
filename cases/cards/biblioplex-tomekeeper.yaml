format: 1
name: Biblioplex Tomekeeper
mana_cost: "{4}"
types: [Artifact, Creature]
subtypes: [Construct]
power: "3"
toughness: "4"
keywords: [Prepared]
text: |-
  When this creature enters, choose up to one —
  • Target creature becomes prepared.
  • Target creature becomes unprepared.
