format: 1
name: Reassembling Skeleton
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Skeleton, Warrior]
power: "1"
toughness: "1"
text: |-
  {1}{B}: Return this card from your graveyard to the battlefield tapped.
