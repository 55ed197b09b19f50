format: 1
name: Mycosynth Lattice
mana_cost: "{6}"
types: [Artifact]
text: |-
  All permanents are artifacts in addition to their other types.
  All cards that aren't on the battlefield, spells, and permanents are colorless.
  Players may spend mana as though it were mana of any color.
