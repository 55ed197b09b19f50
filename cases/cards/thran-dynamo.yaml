format: 1
name: Thran Dynamo
mana_cost: "{4}"
types: [Artifact]
text: |-
  {T}: Add {C}{C}{C}.
