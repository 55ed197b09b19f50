format: 1
name: Kaalia of the Vast
mana_cost: "{1}{R}{W}{B}"
colors: [white, black, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Cleric]
power: "2"
toughness: "2"
keywords: [Flying]
text: |-
  Flying
  Whenever Kaalia attacks an opponent, you may put an Angel, Demon, or Dragon creature card from your hand onto the battlefield tapped and attacking that opponent.
