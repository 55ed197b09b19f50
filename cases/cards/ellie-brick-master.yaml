format: 1
name: "Ellie, Brick Master"
mana_cost: "{1}{R}"
colors: [red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Survivor]
power: "2"
toughness: "1"
keywords: [Distract the Horde, Partner]
text: |-
  Distract the Horde — Whenever a player attacks one of your opponents, that attacking player creates a tapped 1/1 black Fungus Zombie creature token named Cordyceps Infected that's attacking that opponent.
  Partner—Survivors
