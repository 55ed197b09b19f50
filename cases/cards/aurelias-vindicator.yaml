format: 1
name: Aurelia's Vindicator
mana_cost: "{2}{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Angel]
power: "4"
toughness: "2"
keywords: [Disguise, Flying, Lifelink, Ward]
text: |-
  Flying, lifelink, ward {2}
  Disguise {X}{3}{W}
  When this creature is turned face up, exile up to X other target creatures from the battlefield and/or creature cards from graveyards.
  When this creature leaves the battlefield, return the exiled cards to their owners' hands.
