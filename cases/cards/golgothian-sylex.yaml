format: 1
name: Golgothian Sylex
mana_cost: "{4}"
types: [Artifact]
text: |-
  {1}, {T}: Each nontoken permanent with a name originally printed in the Antiquities expansion is sacrificed by its controller.
