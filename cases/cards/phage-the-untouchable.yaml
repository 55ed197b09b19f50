format: 1
name: Phage the Untouchable
mana_cost: "{3}{B}{B}{B}{B}"
colors: [black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Avatar, Minion]
power: "4"
toughness: "4"
text: |-
  When Phage enters, if you didn't cast it from your hand, you lose the game.
  Whenever Phage deals combat damage to a creature, destroy that creature. It can't be regenerated.
  Whenever Phage deals combat damage to a player, that player loses the game.
