format: 1
name: Etherium Sculptor
mana_cost: "{1}{U}"
colors: [blue]
types: [Artifact, Creature]
subtypes: [Vedalken, Artificer]
power: "1"
toughness: "2"
text: |-
  Artifact spells you cast cost {1} less to cast.
