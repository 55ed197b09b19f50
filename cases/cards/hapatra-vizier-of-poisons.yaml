format: 1
name: "Hapatra, Vizier of Poisons"
mana_cost: "{B}{G}"
colors: [black, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Cleric]
power: "2"
toughness: "2"
text: |-
  Whenever Hapatra deals combat damage to a player, you may put a -1/-1 counter on target creature.
  Whenever you put one or more -1/-1 counters on a creature, create a 1/1 green Snake creature token with deathtouch.
