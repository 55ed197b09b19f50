format: 1
name: "Augusta, Order Returned"
mana_cost: "{2}{W}"
colors: [white]
supertypes: [Legendary]
types: [Creature]
subtypes: [Spirit, Advisor]
power: "1"
toughness: "3"
keywords: [Flying, Vigilance]
text: |-
  Flying, vigilance
  Whenever Augusta attacks, each player exiles a card from their graveyard. When one or more nonland cards are exiled this way, put that many +1/+1 counters on target attacking creature.
