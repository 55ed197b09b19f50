format: 1
name: Rasputin Dreamweaver
mana_cost: "{4}{W}{U}"
colors: [white, blue]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Wizard]
power: "4"
toughness: "1"
text: |-
  Rasputin enters with seven dream counters on it.
  Remove a dream counter from Rasputin: Add {C}.
  Remove a dream counter from Rasputin: Prevent the next 1 damage that would be dealt to Rasputin this turn.
  At the beginning of your upkeep, if Rasputin started the turn untapped, put a dream counter on it.
  Rasputin can't have more than seven dream counters on it.
