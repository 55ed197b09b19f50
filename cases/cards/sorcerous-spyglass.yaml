format: 1
name: Sorcerous Spyglass
mana_cost: "{2}"
types: [Artifact]
text: |-
  As this artifact enters, look at an opponent's hand, then choose any card name.
  Activated abilities of sources with the chosen name can't be activated unless they're mana abilities.
