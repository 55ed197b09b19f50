format: 1
name: Chief Engineer
mana_cost: "{1}{U}"
colors: [blue]
types: [Creature]
subtypes: [Vedalken, Artificer]
power: "1"
toughness: "3"
text: |-
  Artifact spells you cast have convoke.
