format: 1
name: "Tasigur, the Golden Fang"
mana_cost: "{5}{B}"
colors: [black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Shaman]
power: "4"
toughness: "5"
keywords: [Delve, Mill]
text: |-
  Delve
  {2}{G/U}{G/U}: Mill two cards, then return a nonland card of an opponent's choice from your graveyard to your hand.
