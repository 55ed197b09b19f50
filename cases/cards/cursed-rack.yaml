format: 1
name: Cursed Rack
mana_cost: "{4}"
types: [Artifact]
text: |-
  As this artifact enters, choose an opponent.
  The chosen player's maximum hand size is four.
