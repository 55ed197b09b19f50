format: 1
name: "Danitha, New Benalia's Light"
mana_cost: "{1}{G}{W}"
colors: [white, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Knight]
power: "2"
toughness: "2"
keywords: [Lifelink, Trample, Vigilance]
text: |-
  Vigilance, trample, lifelink
  Once during each of your turns, you may cast an Aura or Equipment spell from your graveyard.
