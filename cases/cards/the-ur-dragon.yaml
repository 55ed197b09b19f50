format: 1
name: The Ur-Dragon
mana_cost: "{4}{W}{U}{B}{R}{G}"
colors: [white, blue, black, red, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Dragon, Avatar]
power: "10"
toughness: "10"
keywords: [Eminence, Flying]
text: |-
  Eminence — As long as The Ur-Dragon is in the command zone or on the battlefield, other Dragon spells you cast cost {1} less to cast.
  Flying
  Whenever one or more Dragons you control attack, draw that many cards, then you may put a permanent card from your hand onto the battlefield.
