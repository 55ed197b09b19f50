format: 1
name: Pithing Needle
mana_cost: "{1}"
types: [Artifact]
text: |-
  As this artifact enters, choose a card name.
  Activated abilities of sources with the chosen name can't be activated unless they're mana abilities.
