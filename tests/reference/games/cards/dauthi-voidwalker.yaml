format: 1
name: Dauthi Voidwalker
mana_cost: "{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Dauthi, Rogue]
power: "3"
toughness: "2"
keywords: [Shadow]
text: |-
  Shadow
  If a card would be put into an opponent's graveyard from anywhere, instead exile it with a void counter on it.
  {T}, Sacrifice this creature: Choose an exiled card an opponent owns with a void counter on it. You may play it this turn without paying its mana cost.
