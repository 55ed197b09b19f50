format: 1
name: "Daredevil, Fearless Fighter"
mana_cost: "{2}{R}"
colors: [red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Hero]
power: "3"
toughness: "3"
text: |-
  Whenever a source you control deals damage to you, Daredevil deals that much damage to target opponent.
  Whenever Daredevil attacks, exile the top card of your library. Daredevil deals damage to you equal to that card's mana value. You may play it this turn.
