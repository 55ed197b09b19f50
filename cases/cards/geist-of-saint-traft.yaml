format: 1
name: Geist of Saint Traft
mana_cost: "{1}{W}{U}"
colors: [white, blue]
supertypes: [Legendary]
types: [Creature]
subtypes: [Spirit, Cleric]
power: "2"
toughness: "2"
keywords: [Hexproof]
text: |-
  Hexproof
  Whenever Geist of Saint Traft attacks, create a 4/4 white Angel creature token with flying that's tapped and attacking. Exile that token at end of combat.
