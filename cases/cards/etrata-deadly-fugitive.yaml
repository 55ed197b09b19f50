format: 1
name: "Etrata, Deadly Fugitive"
mana_cost: "{1}{U}{B}"
colors: [blue, black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Vampire, Assassin]
power: "1"
toughness: "4"
keywords: [Cloak, Deathtouch]
text: |-
  Deathtouch
  Face-down creatures you control have "{2}{U}{B}: Turn this creature face up. If you can't, exile it, then you may cast the exiled card without paying its mana cost."
  Whenever an Assassin you control deals combat damage to an opponent, cloak the top card of that player's library.
