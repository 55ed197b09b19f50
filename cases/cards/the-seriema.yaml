format: 1
name: The Seriema
mana_cost: "{1}{W}{W}"
colors: [white]
supertypes: [Legendary]
types: [Artifact]
subtypes: [Spacecraft]
power: "5"
toughness: "5"
keywords: [Station]
text: |-
  When The Seriema enters, search your library for a legendary creature card, reveal it, put it into your hand, then shuffle.
  Station
  7+ | Flying
  Other tapped legendary creatures you control have indestructible.
