format: 1
name: Jayemdae Tome
mana_cost: "{4}"
types: [Artifact]
subtypes: [Book]
text: |-
  {4}, {T}: Draw a card.
