format: 1
name: Crawlspace
mana_cost: "{3}"
types: [Artifact]
text: |-
  No more than two creatures can attack you each combat.
