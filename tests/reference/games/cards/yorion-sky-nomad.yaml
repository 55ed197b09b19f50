format: 1
name: "Yorion, Sky Nomad"
mana_cost: "{3}{W/U}{W/U}"
colors: [white, blue]
supertypes: [Legendary]
types: [Creature]
subtypes: [Bird, Serpent]
power: "4"
toughness: "5"
keywords: [Companion, Flying]
text: |-
  Companion — Your starting deck contains at least twenty cards more than the minimum deck size.
  Flying
  When Yorion enters, exile any number of other nonland permanents you own and control. Return those cards to the battlefield at the beginning of the next end step.
