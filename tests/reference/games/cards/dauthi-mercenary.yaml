format: 1
name: Dauthi Mercenary
mana_cost: "{2}{B}"
colors: [black]
types: [Creature]
subtypes: [Dauthi, Knight, Mercenary]
power: "2"
toughness: "1"
keywords: [Shadow]
text: |-
  Shadow
  {1}{B}: This creature gets +1/+0 until end of turn.
