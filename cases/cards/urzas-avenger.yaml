format: 1
name: Urza's Avenger
mana_cost: "{6}"
types: [Artifact, Creature]
subtypes: [Shapeshifter]
power: "4"
toughness: "4"
text: |-
  {0}: This creature gets -1/-1 and gains your choice of banding, flying, first strike, or trample until end of turn.
