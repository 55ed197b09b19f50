format: 1
name: "Mairsil, the Pretender"
mana_cost: "{1}{U}{B}{R}"
colors: [blue, black, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Wizard]
power: "4"
toughness: "4"
text: |-
  When Mairsil enters, you may exile an artifact or creature card from your hand or graveyard and put a cage counter on it.
  Mairsil has all activated abilities of all cards you own in exile with cage counters on them. You may activate each of those abilities only once each turn.
