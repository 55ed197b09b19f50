format: 1
name: Krark-Clan Ironworks
mana_cost: "{4}"
types: [Artifact]
text: |-
  Sacrifice an artifact: Add {C}{C}.
