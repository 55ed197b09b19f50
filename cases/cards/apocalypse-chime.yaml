format: 1
name: Apocalypse Chime
mana_cost: "{2}"
types: [Artifact]
text: |-
  {2}, {T}, Sacrifice this artifact: Destroy all nontoken permanents with a name originally printed in the Homelands expansion. They can't be regenerated.
