format: 1
name: "Sami, Wildcat Captain"
mana_cost: "{4}{R}{W}"
colors: [white, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Artificer, Rogue]
power: "4"
toughness: "4"
keywords: [Double strike, Vigilance]
text: |-
  Double strike, vigilance
  Spells you cast have affinity for artifacts.
