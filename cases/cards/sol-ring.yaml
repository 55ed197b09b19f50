format: 1
name: Sol Ring
mana_cost: "{1}"
types: [Artifact]
text: |-
  {T}: Add {C}{C}.
