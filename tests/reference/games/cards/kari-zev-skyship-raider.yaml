format: 1
name: "Kari Zev, Skyship Raider"
mana_cost: "{1}{R}"
colors: [red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Pirate]
power: "1"
toughness: "3"
keywords: [First strike, Menace]
text: |-
  First strike, menace
  Whenever Kari Zev attacks, create Ragavan, a legendary 2/1 red Monkey creature token. Ragavan enters tapped and attacking. Exile that token at end of combat.
