format: 1
name: Kormus Bell
mana_cost: "{4}"
types: [Artifact]
text: |-
  All Swamps are 1/1 black creatures that are still lands.
