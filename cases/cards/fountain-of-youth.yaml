format: 1
name: Fountain of Youth
mana_cost: "{0}"
types: [Artifact]
text: |-
  {2}, {T}: You gain 1 life.
