format: 1
name: "Derevi, Empyrial Tactician"
mana_cost: "{G}{W}{U}"
colors: [white, blue, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Bird, Wizard]
power: "2"
toughness: "3"
keywords: [Flying]
text: |-
  Flying
  When Derevi enters and whenever a creature you control deals combat damage to a player, you may tap or untap target permanent.
  {1}{G}{W}{U}: Put Derevi onto the battlefield from the command zone.
