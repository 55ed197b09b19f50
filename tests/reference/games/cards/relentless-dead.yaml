format: 1
name: Relentless Dead
mana_cost: "{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Zombie]
power: "2"
toughness: "2"
keywords: [Menace]
text: |-
  Menace
  When this creature dies, you may pay {B}. If you do, return it to its owner's hand.
  When this creature dies, you may pay {X}. If you do, return another target Zombie creature card with mana value X from your graveyard to the battlefield.
