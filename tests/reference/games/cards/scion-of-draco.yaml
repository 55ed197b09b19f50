format: 1
name: Scion of Draco
mana_cost: "{12}"
types: [Artifact, Creature]
subtypes: [Dragon]
power: "4"
toughness: "4"
keywords: [Domain, Flying]
text: |-
  Domain — This spell costs {2} less to cast for each basic land type among lands you control.
  Flying
  Each creature you control has vigilance if it's white, hexproof if it's blue, lifelink if it's black, first strike if it's red, and trample if it's green.
