format: 1
name: Uthros Research Craft
mana_cost: "{2}{U}"
colors: [blue]
types: [Artifact]
subtypes: [Spacecraft]
power: "0"
toughness: "8"
keywords: [Station]
text: |-
  Station
  3+ | Whenever you cast an artifact spell, draw a card. Put a charge counter on this Spacecraft.
  12+ | Flying
  This Spacecraft gets +1/+0 for each artifact you control.
