format: 1
name: Grindstone
mana_cost: "{1}"
types: [Artifact]
keywords: [Mill]
text: |-
  {3}, {T}: Target player mills two cards. If two cards that share a color were milled this way, repeat this process.
