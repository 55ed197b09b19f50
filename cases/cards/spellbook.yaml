format: 1
name: Spellbook
mana_cost: "{0}"
types: [Artifact]
subtypes: [Book]
text: |-
  You have no maximum hand size.
