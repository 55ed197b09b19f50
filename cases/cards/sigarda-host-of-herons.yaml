format: 1
name: "Sigarda, Host of Herons"
mana_cost: "{2}{G}{W}{W}"
colors: [white, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Angel]
power: "5"
toughness: "5"
keywords: [Flying, Hexproof]
text: |-
  Flying, hexproof
  Spells and abilities your opponents control can't cause you to sacrifice permanents.
